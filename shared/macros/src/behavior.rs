//! Expands `#[behavior]`.

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Error, FnArg, Ident, ImplItem, ImplItemFn, ItemImpl, LitStr, Result};
use syn::{Meta, Token, Type, punctuated::Punctuated, spanned::Spanned};

const HOOKS: [&str; 11] = [
    "on_create",
    "init",
    "update",
    "update_all",
    "paused_update",
    "dispose",
    "on_collision",
    "on_collision_stay",
    "on_trigger",
    "on_trigger_enter",
    "on_trigger_exit",
];
/// An update up to this long is copied into the loop of each class that has it. For a longer one,
/// the call costs little beside its work, and the copies would slow the build.
const MAX_INLINED_TOKENS: usize = 300;
const MARKERS: [&str; 4] = ["op", "on", "listener", "machine"];

#[derive(Default)]
struct Arguments {
    name: Option<LitStr>,
    props: Option<Type>,
    confirmed_only: bool,
    phase: Option<Ident>,
    on_failure: Option<Ident>,
    requires: Vec<Requirement>,
    shared: Vec<Type>,
    ops: Vec<Type>,
}

enum Requirement {
    Op(Type),
    OpsOf(Type),
}

/// What the functions of the block declare.
#[derive(Default)]
struct Declared {
    calls: Vec<TokenStream>,
    ops: Vec<Type>,
    answers: Vec<TokenStream>,
    updates: Vec<Ident>,
    machine: Option<TokenStream>,
    /// The function that is its `update`.
    update: Option<TokenStream>,
}

pub(crate) fn expand(arguments: TokenStream, mut block: ItemImpl) -> TokenStream {
    let mut errors = Vec::new();
    let arguments = parse_arguments(arguments).unwrap_or_else(|error| {
        errors.push(error);
        Arguments::default()
    });
    let mut declared = Declared::default();
    for item in &mut block.items {
        if let ImplItem::Fn(function) = item {
            errors.extend(declare(&block.self_ty, function, &mut declared).err());
        }
    }
    if let [_, second, ..] = declared.updates.as_slice() {
        let message = "a behavior has one of `update`, `update_all` and `#[machine]`; remove one";
        errors.push(Error::new_spanned(second, message));
    }
    if let (Some(_), [_, second, ..]) = (&declared.machine, declared.ops.as_slice()) {
        let message = "a machine's only operation is `TransitionTo`; move others to a sibling";
        errors.push(Error::new_spanned(second, message));
    }
    let implementations = implement(&block.self_ty, &arguments, &declared);
    // The implementations stay beside an error, so that it is the only one reported.
    let errors = errors.into_iter().map(Error::into_compile_error);
    quote!(#(#errors)* #block #implementations)
}

fn parse_arguments(tokens: TokenStream) -> Result<Arguments> {
    let mut arguments = Arguments::default();
    let parser = syn::meta::parser(|meta| {
        let key = meta.path.to_token_stream().to_string();
        match key.as_str() {
            "name" => arguments.name = Some(meta.value()?.parse()?),
            "props" => arguments.props = Some(meta.value()?.parse()?),
            "confirmed_only" => arguments.confirmed_only = true,
            "phase" => {
                arguments.phase = Some(variant(meta.value()?, &["early", "normal", "late"])?)
            }
            "on_failure" => {
                arguments.on_failure =
                    Some(variant(meta.value()?, &["disable", "despawn", "end_match"])?)
            }
            "requires" => arguments.requires.extend(list(meta.input, requirement)?),
            "shared" => arguments.shared.extend(list(meta.input, |i| i.parse())?),
            "ops" => arguments.ops.extend(list(meta.input, |i| i.parse())?),
            _ => {
                let known =
                    "name, props, requires, shared, ops, phase, on_failure and confirmed_only";
                return Err(meta.error(format!("`#[behavior]` takes {known}")));
            }
        }
        Ok(())
    });
    parser.parse2(tokens)?;
    Ok(arguments)
}

/// One of the `known` words, as the name of an enum's variant.
fn variant(input: ParseStream, known: &[&str]) -> Result<Ident> {
    let word: Ident = input.parse()?;
    if !known.iter().any(|known| word == known) {
        return Err(Error::new_spanned(word, format!("expected one of {}", known.join(", "))));
    }
    let capitalized = |part: &str| part[..1].to_uppercase() + &part[1..];
    Ok(Ident::new(&word.to_string().split('_').map(capitalized).collect::<String>(), word.span()))
}

fn list<T>(input: ParseStream, item: fn(ParseStream) -> Result<T>) -> Result<Vec<T>> {
    let inner;
    syn::parenthesized!(inner in input);
    let items = Punctuated::<T, Token![,]>::parse_terminated_with(&inner, item)?;
    Ok(items.into_iter().collect())
}

fn requirement(input: ParseStream) -> Result<Requirement> {
    if input.fork().parse::<Ident>().is_ok_and(|name| name == "ops_of") {
        input.parse::<Ident>()?;
        let inner;
        syn::parenthesized!(inner in input);
        return Ok(Requirement::OpsOf(inner.parse()?));
    }
    Ok(Requirement::Op(input.parse()?))
}

fn declare(owner: &Type, function: &mut ImplItemFn, declared: &mut Declared) -> Result<()> {
    let is_marker = |a: &mut Attribute| MARKERS.iter().any(|marker| a.path().is_ident(marker));
    let markers: Vec<_> = function.attrs.extract_if(.., is_marker).collect();
    let name = &function.sig.ident;
    if let Some(receiver) = function.sig.receiver() {
        let message = "a hook takes `ctx: &mut Ctx<Self>` in place of `self`, and reaches its \
                       state with `ctx.state()`; put helpers in a second, plain `impl` block";
        return Err(Error::new_spanned(receiver, message));
    }
    if markers.is_empty() {
        if name == "update" && !function.attrs.iter().any(|a| a.path().is_ident("inline")) {
            function.attrs.push(match count_tokens(function.block.to_token_stream()) {
                ..=MAX_INLINED_TOKENS => syn::parse_quote!(#[inline(always)]),
                _ => syn::parse_quote!(#[inline]),
            });
        }
        return declare_hook(name, declared);
    }
    let span = name.span();
    for marker in markers {
        let call = if marker.path().is_ident("op") {
            let op = parameter(function, 1, "(ctx: &mut Ctx<Self>, op: TheOperation)")?;
            declared.ops.push(op.clone());
            declared.answers.push(answer(owner, op, &quote_spanned!(span=> Self::#name)));
            quote_spanned!(span=> op::<#op>())
        } else if marker.path().is_ident("machine") {
            let field: Ident = marker.parse_args()?;
            let mode = parameter(function, 0, "(mode: TheEnum) -> Row<Self>")?;
            declared.ops.insert(0, syn::parse_quote!(::tickseal::TransitionTo<#mode>));
            declared.answers.push(answer(owner, &declared.ops[0], &quote!(__p::transition)));
            declared.updates.push(name.clone());
            declared.update = Some(quote!(__p::update_machine));
            declared.machine = Some(quote! {
                impl ::tickseal::Machine for #owner {
                    type Mode = #mode;
                    fn mode(&mut self) -> &mut #mode { &mut self.#field }
                    fn row(mode: #mode) -> ::tickseal::Row<Self> { Self::#name(mode) }
                }
            });
            quote!(machine())
        } else {
            let switched = marker.path().is_ident("listener");
            if matches!(marker.meta, Meta::Path(_)) {
                let event = parameter(function, 1, "(ctx: &mut Ctx<Self>, event: TheEvent)")?;
                quote_spanned!(span=> on::<#event, _>(#switched, Self::#name))
            } else {
                let pattern: LitStr = marker.parse_args()?;
                if pattern.value().trim_end_matches('*').contains('*') {
                    let message = "`*` may only end a pattern, as in \"gate:*\"";
                    return Err(Error::new_spanned(pattern, message));
                }
                quote_spanned!(span=> on_pattern(#pattern, #switched, Self::#name))
            }
        };
        declared.calls.push(call);
    }
    Ok(())
}

fn answer(owner: &Type, op: &Type, function: &TokenStream) -> TokenStream {
    quote! {
        impl __p::Answers<#op> for #owner {
            #[inline]
            fn answer(ctx: &mut ::tickseal::Ctx<'_, Self>, op: #op) -> ::tickseal::Result<<#op as ::tickseal::Op>::Output> {
                #function(ctx, op)
            }
        }
    }
}

fn count_tokens(tokens: TokenStream) -> usize {
    let count = |token| {
        if let TokenTree::Group(group) = token { 1 + count_tokens(group.stream()) } else { 1 }
    };
    tokens.into_iter().map(count).sum()
}

fn declare_hook(name: &Ident, declared: &mut Declared) -> Result<()> {
    let text = name.to_string();
    if !HOOKS.contains(&text.as_str()) {
        let nearest = HOOKS.iter().min_by_key(|hook| strsim::levenshtein(hook, &text));
        let message = format!(
            "`{text}` is not a hook; the nearest is `{}`. Mark an operation with `#[op]` and an \
             event handler with `#[on]`, and put helpers in a second, plain `impl` block",
            nearest.unwrap_or(&HOOKS[0])
        );
        return Err(Error::new_spanned(name, message));
    }
    if text == "update" || text == "update_all" {
        declared.updates.push(name.clone());
    }
    if text == "update" {
        declared.update = Some(quote_spanned!(name.span()=> Self::#name));
        declared.calls.push(quote!(update()));
    } else {
        declared.calls.push(quote_spanned!(name.span()=> #name(Self::#name)));
    }
    Ok(())
}

fn parameter<'f>(function: &'f ImplItemFn, index: usize, expected: &str) -> Result<&'f Type> {
    match function.sig.inputs.iter().nth(index) {
        Some(FnArg::Typed(parameter)) => Ok(&parameter.ty),
        _ => Err(Error::new_spanned(
            &function.sig,
            format!("expected `fn {}{expected}`", function.sig.ident),
        )),
    }
}

fn implement(owner: &Type, arguments: &Arguments, declared: &Declared) -> TokenStream {
    let Declared { calls, ops, answers, machine, .. } = declared;
    let Arguments { confirmed_only, shared, .. } = arguments;
    let name = arguments.name.as_ref().map_or_else(|| snake_case(owner), LitStr::value);
    let props = arguments.props.as_ref().map_or(quote!(()), Type::to_token_stream);
    let (mut required, mut permissions) = (Vec::new(), Vec::new());
    for requirement in &arguments.requires {
        match requirement {
            Requirement::Op(op) => {
                required.push(quote!(&[__p::OpId::of::<#op>()]));
                permissions.push(quote!(impl __p::Requires<#op, ()> for #owner {}));
            }
            Requirement::OpsOf(other) => {
                required.push(quote!(<#other as ::tickseal::Behavior>::OPS));
                permissions.push(quote! {
                    #[diagnostic::do_not_recommend]
                    impl<O> __p::Requires<O, #other> for #owner where #other: __p::Exposes<O> {}
                });
            }
        }
    }
    let phase = arguments.phase.as_ref().map_or(quote!(Normal), Ident::to_token_stream);
    let on_failure = arguments.on_failure.as_ref().map_or(quote!(Disable), Ident::to_token_stream);
    permissions.extend(confirmed_only.then(|| quote!(impl __p::ConfirmedOnly for #owner {})));
    let update = declared.update.as_ref().map(|function| {
        quote! {
            const HAS_UPDATE: bool = true;
            #[inline(always)]
            fn run_update(ctx: &mut ::tickseal::Ctx<'_, Self>, dt: f32) -> ::tickseal::Result {
                #function(ctx, dt)
            }
        }
    });
    let listed = arguments.ops.iter();
    let listed = listed.map(|op| quote_spanned!(op.span()=> __p::assert_exposes::<#owner, #op>();));

    quote! {
        const _: () = {
            use ::tickseal::__private as __p;
            impl ::tickseal::Behavior for #owner {
                const NAME: &'static str = #name;
                const CONFIRMED_ONLY: bool = #confirmed_only;
                const PHASE: __p::UpdatePhase = __p::UpdatePhase::#phase;
                const ON_FAILURE: __p::OnFailure = __p::OnFailure::#on_failure;
                type Props = #props;
                const OPS: &'static [__p::OpId<'static>] = &[#(__p::OpId::of::<#ops>()),*];
                const REQUIRES: &'static [&'static [__p::OpId<'static>]] = &[#(#required),*];
                #[allow(unused_variables)]
                fn declare(declaration: &mut dyn ::core::any::Any) {
                    let hooks = &mut __p::Hooks::<Self>::of(declaration);
                    #(hooks.#calls;)*
                    #(hooks.shared::<#shared>();)*
                }
            }
            impl __p::Updates for #owner { #update }
            #(#answers)*
            #(impl __p::Exposes<#ops> for #owner {})*
            #(impl __p::Shares<#shared> for #owner {})*
            #(#permissions)*
            #(#listed)*
            #machine
        };
    }
}

fn snake_case(owner: &Type) -> String {
    let path = owner.to_token_stream().to_string();
    let mut name = String::new();
    for letter in path.rsplit(' ').next().unwrap_or_default().chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.extend(letter.to_lowercase());
    }
    name
}
