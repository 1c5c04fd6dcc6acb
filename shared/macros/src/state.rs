//! Expands `derive(State)`.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::{Data, DataEnum, DeriveInput, Error, Fields, Ident, Member, Result, Type};
use syn::{ext::IdentExt, spanned::Spanned};

pub(crate) fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let (default, methods) = match &input.data {
        Data::Struct(data) => {
            let shape = Shape::new(quote!(Self), &data.fields)?;
            (shape.default_value(), struct_methods(&shape))
        }
        Data::Enum(data) => enum_parts(&input.ident, data)?,
        Data::Union(_) => return Err(Error::new_spanned(input, "a union cannot be state")),
    };
    let mut generics = input.generics.clone();
    for parameter in generics.type_params_mut() {
        parameter.bounds.push(syn::parse_quote!(::tickseal::State));
    }
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let name = &input.ident;
    let name_text = name.unraw().to_string();
    Ok(quote! {
        #[automatically_derived]
        impl #parameters ::core::default::Default for #name #arguments #bounds {
            fn default() -> Self { #default }
        }
        const _: () = {
            use ::tickseal::__private as __p;
            #[automatically_derived]
            impl #parameters ::tickseal::State for #name #arguments #bounds {
                const TYPE_NAME: &'static str = #name_text;
                #methods
            }
        };
    })
}

/// Marks a part of one of the engine's own types that `sim_version` 1 did not have. Such a part is
/// left out of the schema, and takes no bytes while it has its default, so stored files still open.
fn is_addition(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident("since_sim_version_2"))
}

#[derive(Clone)]
struct Field {
    member: Member,
    label: String,
    ty: Type,
    default: TokenStream,
    is_addition: bool,
    ours: Ident,
    theirs: Ident,
}

impl Field {
    /// The path of a `State` item, placed so that an unfit type is blamed where it is written.
    fn item(&self, name: &str) -> TokenStream {
        let (ty, name) = (&self.ty, Ident::new(name, self.ty.span()));
        quote_spanned!(ty.span()=> <#ty as ::tickseal::State>::#name)
    }
}

/// A struct, or one variant of an enum.
struct Shape {
    path: TokenStream,
    fields: Vec<Field>,
    named: bool,
}

impl Shape {
    fn new(path: TokenStream, fields: &Fields) -> Result<Self> {
        let parse = |(index, (field, member)): (usize, (&syn::Field, Member))| {
            let given = field.attrs.iter().find(|a| a.path().is_ident("default"));
            let default = match given.map(|a| a.parse_args::<syn::Expr>()).transpose()? {
                Some(syn::Expr::Lit(text)) if matches!(text.lit, syn::Lit::Str(_)) => {
                    quote!(::core::convert::From::from(#text))
                }
                Some(value) => quote!(#value),
                None => quote_spanned!(field.ty.span()=> ::core::default::Default::default()),
            };
            let label = field.ident.as_ref().map(|name| name.unraw().to_string());
            Ok(Field {
                member,
                label: label.unwrap_or_else(|| index.to_string()),
                ty: field.ty.clone(),
                default,
                is_addition: is_addition(&field.attrs),
                ours: format_ident!("__ours{index}"),
                theirs: format_ident!("__theirs{index}"),
            })
        };
        let members = fields.iter().zip(fields.members()).enumerate();
        Ok(Shape {
            path,
            fields: members.map(parse).collect::<Result<_>>()?,
            named: !matches!(fields, Fields::Unnamed(_)),
        })
    }

    /// The fields that are additions, or those that are not.
    fn only(&self, additions: bool) -> Shape {
        let fields = self.fields.iter().filter(|field| field.is_addition == additions);
        Shape { path: self.path.clone(), fields: fields.cloned().collect(), named: self.named }
    }

    fn with(&self, value: impl Fn(&Field) -> TokenStream) -> TokenStream {
        let path = &self.path;
        let members = self.fields.iter().map(|field| &field.member);
        let values = self.fields.iter().map(value);
        quote!(#path { #(#members: #values),* })
    }

    fn default_value(&self) -> TokenStream {
        self.with(|field| field.default.clone())
    }

    fn ours(&self) -> TokenStream {
        self.with(|Field { ours, .. }| quote!(#ours))
    }

    fn theirs(&self) -> TokenStream {
        self.with(|Field { theirs, .. }| quote!(#theirs))
    }

    /// One call of `method` for each field, with `rest` after the field.
    fn each(&self, method: &str, rest: impl Fn(&Field) -> TokenStream) -> Vec<TokenStream> {
        let call = |field: &Field| {
            let (method, ours, rest) = (field.item(method), &field.ours, rest(field));
            quote!(#method(#ours, #rest))
        };
        self.fields.iter().map(call).collect()
    }

    fn pairwise(&self, method: &str) -> TokenStream {
        let calls = self.each(method, |Field { theirs, .. }| quote!(#theirs));
        quote!(#(#calls;)*)
    }

    fn write(&self) -> TokenStream {
        let calls = self.each("write", |_| quote!(__out));
        quote!(#(#calls;)*)
    }

    fn read(&self) -> TokenStream {
        let calls = self.each("read", |_| quote!(__input));
        quote!(#(#calls?;)*)
    }

    fn describe(&self) -> TokenStream {
        let values = self.each("describe", |_| quote!());
        let labels = self.fields.iter().map(|field| &field.label);
        match (self.named, values.as_slice()) {
            (true, _) => quote!(__p::describe_fields([#((#labels, #values)),*])),
            (false, [only]) => only.clone(),
            (false, _) => quote!(::tickseal::Value::List(::std::vec![#(#values),*])),
        }
    }

    fn assign(&self) -> TokenStream {
        let calls = self.each("assign", |_| quote!(__value));
        if let (false, [only]) = (self.named, calls.as_slice()) {
            return only.clone();
        }
        let labels = self.fields.iter().map(|field| &field.label);
        let (count, indices) = (calls.len(), 0..calls.len());
        let setter = quote!(&mut |__index, __value| match __index {
            #(#indices => #calls,)*
            _ => ::core::result::Result::Ok(()),
        });
        if self.named {
            quote!(__p::assign_fields(__value, &[#(#labels),*], #setter))
        } else {
            quote!(__p::assign_items(__value, #count, #setter))
        }
    }

    fn schema(&self) -> TokenStream {
        let labels = self.fields.iter().map(|field| &field.label);
        let schemas = self.fields.iter().map(|field| field.item("schema"));
        quote!(#(__schema.member(#labels, #schemas);)*)
    }
}

fn struct_methods(shape: &Shape) -> TokenStream {
    let (ours, theirs) = (shape.ours(), shape.theirs());
    let (copy, merge) = (shape.pairwise("copy_from"), shape.pairwise("merge"));
    let (original, additions) = (shape.only(false), shape.only(true));
    let (mut write, mut read, schema) = (original.write(), original.read(), original.schema());
    let mut added_fields = TokenStream::new();
    if !additions.fields.is_empty() {
        let (write_added, read_added) = (additions.write(), additions.read());
        let resets =
            additions.fields.iter().map(|Field { ours, default, .. }| quote!(*#ours = #default;));
        let labels = additions.fields.iter().map(|field| &field.label);
        let original_write = original.write();
        write = quote! {
            static __DEFAULTS: ::std::sync::OnceLock<Vec<u8>> = ::std::sync::OnceLock::new();
            let __defaults = __DEFAULTS.get_or_init(|| {
                let (#ours, mut __bytes) = (&Self::default(), Vec::new());
                let __out = &mut __bytes;
                #write_added
                __bytes
            });
            __p::write_additions(__out, __defaults, |__out| { #write_added });
            #original_write
        };
        read = quote!(if __input.has_additions() { #read_added } else { #(#resets)* } #read);
        added_fields = quote!(const ADDED_FIELDS: &'static [&'static str] = &[#(#labels),*];);
    }
    let (describe, assign) = (shape.describe(), shape.assign());
    let scramble = shape.each("scramble", |_| quote!(__random));
    let common = common_methods(
        quote!(let (#ours, #theirs) = (self, __other); #copy),
        quote!(let #ours = self; #write),
        quote!(let #ours = self; #read),
        quote!(let #ours = self; #describe),
        quote!(let #ours = self; #assign),
        &schema,
    );
    quote! {
        #added_fields
        #common
        fn merge(&mut self, __other: &Self) { let (#ours, #theirs) = (self, __other); #merge }
        fn scramble(&mut self, __random: &mut ::tickseal::Random) { let #ours = self; #(#scramble;)* }
    }
}

fn enum_parts(name: &Ident, data: &DataEnum) -> Result<(TokenStream, TokenStream)> {
    let count = u8::try_from(data.variants.len())
        .map_err(|_| Error::new_spanned(name, "an enum in state has at most 255 variants"))?;
    let mut default = None;
    let mut arms: [Vec<TokenStream>; 7] = Default::default();
    let mut labels = Vec::new();
    for (tag, variant) in (0..count).zip(&data.variants) {
        let (ident, label) = (&variant.ident, variant.ident.unraw().to_string());
        let shape = Shape::new(quote!(Self::#ident), &variant.fields)?;
        let (ours, theirs, fresh) = (shape.ours(), shape.theirs(), shape.default_value());
        if variant.attrs.iter().any(|a| a.path().is_ident("default")) {
            default = Some(fresh.clone());
        }
        let (copy, write, read) = (shape.pairwise("copy_from"), shape.write(), shape.read());
        let (describe, assign, schema) = (shape.describe(), shape.assign(), shape.schema());
        let switch = quote!(if !::core::matches!(self, Self::#ident { .. }) { *self = #fresh; });
        let describe = if shape.fields.is_empty() {
            quote!(::tickseal::Value::Text(#label.into()))
        } else {
            quote!(__p::describe_fields([(#label, #describe)]))
        };
        let variant_arms = [
            quote!(#theirs => { #switch if let #ours = self { #copy } }),
            quote!(#ours => { __out.push(#tag); #write }),
            quote!(#tag => { #switch if let #ours = self { #read } }),
            quote!(#ours => #describe,),
            quote!(#tag => { #switch if let #ours = self { if let Some(__value) = __value { #assign?; } } }),
            match is_addition(&variant.attrs) {
                true => TokenStream::new(),
                false => quote!(__schema.variant(#label, |__schema| { #schema });),
            },
            quote!(#tag => *self = #fresh,),
        ];
        for (list, arm) in arms.iter_mut().zip(variant_arms) {
            list.push(arm);
        }
        labels.push(label);
    }
    let missing = "mark the variant that this enum starts in with `#[default]`";
    let default = default.ok_or_else(|| Error::new(Span::call_site(), missing))?;
    let [copy, write, read, describe, assign, schema, scramble] = arms;
    let common = common_methods(
        quote!(match __other { #(#copy)* }),
        quote!(match self { #(#write)* }),
        quote!(match __input.byte()? { #(#read)* _ => return Err(__p::DecodeError::Invalid("variant")) }),
        quote!(match self { #(#describe)* }),
        quote!(__p::assign_variant(__value, &[#(#labels),*], &mut |__tag, __value| {
            match __tag { #(#assign)* _ => {} }
            ::core::result::Result::Ok(())
        })),
        &quote!(#(#schema)*),
    );
    let methods = quote! {
        #common
        fn scramble(&mut self, __random: &mut ::tickseal::Random) {
            match __random.below(#count as u32) as u8 { #(#scramble)* _ => {} }
        }
    };
    Ok((default, methods))
}

fn common_methods(
    copy: TokenStream,
    write: TokenStream,
    read: TokenStream,
    describe: TokenStream,
    assign: TokenStream,
    schema: &TokenStream,
) -> TokenStream {
    quote! {
        #[inline]
        #[allow(irrefutable_let_patterns)]
        fn copy_from(&mut self, __other: &Self) { #copy }
        #[inline]
        fn write(&self, __out: &mut ::std::vec::Vec<u8>) { #write }
        #[allow(irrefutable_let_patterns)]
        fn read(&mut self, __input: &mut __p::Reader<'_>) -> ::core::result::Result<(), __p::DecodeError> {
            #read
            ::core::result::Result::Ok(())
        }
        fn describe(&self) -> ::tickseal::Value { #describe }
        #[allow(irrefutable_let_patterns)]
        fn assign(&mut self, __value: &::tickseal::Value) -> ::core::result::Result<(), __p::AssignError> { #assign }
        fn schema(__schema: &mut __p::Schema) { __schema.composite::<Self>(|__schema| { #schema }); }
    }
}
