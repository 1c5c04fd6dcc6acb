//! The check, made when compiling and again when building a game, that a class's behaviors fit together.

use crate::behavior::OpId;
use crate::{Behavior, Result};

/// One behavior of a class, as the check sees it.
#[derive(Clone, Copy)]
pub struct Member<'m> {
    pub(crate) name: &'m str,
    pub(crate) ops: &'m [OpId<'m>],
    pub(crate) requires: &'m [&'m [OpId<'m>]],
}

impl Member<'_> {
    /// The facts about `B`.
    pub const fn of<B: Behavior>() -> Self {
        Member { name: B::NAME, ops: B::OPS, requires: B::REQUIRES }
    }
}

/// Text that can be put together in a constant.
pub struct Message([u8; 600], usize);

impl Message {
    const fn join(parts: &[&str]) -> Self {
        let (mut bytes, mut length, mut part) = ([0; 600], 0, 0);
        while part < parts.len() && length + parts[part].len() <= bytes.len() {
            let free = bytes.split_at_mut(length).1;
            free.split_at_mut(parts[part].len()).0.copy_from_slice(parts[part].as_bytes());
            length += parts[part].len();
            part += 1;
        }
        Message(bytes, length)
    }

    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.0.split_at(self.1).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}

/// Constants cannot use `for`.
macro_rules! each {
    ($item:ident in $items:expr => $body:block) => {
        let mut rest = $items;
        while let [$item, tail @ ..] = rest {
            rest = tail;
            $body
        }
    };
}

/// Checks that each required operation has exactly one provider.
#[allow(clippy::result_large_err)] // A constant cannot box it.
pub const fn check_class(class: &str, members: &[Member<'_>]) -> Result<(), Message> {
    each!(member in members => {
        each!(group in member.requires => {
            each!(op in *group => {
                let mut provider = None;
                each!(other in members => {
                    if !provides(other, op.name) {
                        continue;
                    }
                    if let Some(first) = provider {
                        return Err(Message::join(&[
                            "in the class `", class, "`, both `", first, "` and `", other.name,
                            "` provide the operation `", op.name, "` that `", member.name,
                            "` requires; remove one of them",
                        ]));
                    }
                    provider = Some(other.name);
                });
                if provider.is_none() {
                    return Err(Message::join(&[
                        "in the class `", class, "`, nothing provides the operation `", op.name,
                        "` that `", member.name, "` requires; add a behavior that does",
                    ]));
                }
            });
        });
    });
    Ok(())
}

const fn provides(member: &Member<'_>, name: &str) -> bool {
    each!(op in member.ops => {
        let (mut left, mut right) = (op.name.as_bytes(), name.as_bytes());
        while let ([a, left_tail @ ..], [b, right_tail @ ..]) = (left, right)
            && *a == *b
        {
            (left, right) = (left_tail, right_tail);
        }
        if left.is_empty() && right.is_empty() {
            return true;
        }
    });
    false
}
