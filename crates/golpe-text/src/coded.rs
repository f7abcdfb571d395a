/// Declares an enum of problems, each with a stable code, its fields and its English wording.
///
/// The wording is also the variant's documentation. Other languages word a problem from its
/// `code()` and `details()`. An `internal enum` makes no promise, so any crate may build its variants.
#[macro_export]
macro_rules! coded {
    ($(#[$meta:meta])* internal enum $($rest:tt)*) => {
        $crate::coded!(@ #[allow(dead_code, reason = "a host need not meet every problem")], $(#[$meta])* pub enum $($rest)*);
    };
    ($(#[$meta:meta])* $vis:vis enum $($rest:tt)*) => {
        $crate::coded!(
            @ #[non_exhaustive],
            $(#[$meta])*
            ///
            /// Any variant may gain fields, so match it with `{ .. }` or go by its [`code`](Self::code).
            $vis enum $($rest)*
        );
    };
    (
        @ #[$room:meta],
        $(#[$meta:meta])*
        $vis:vis enum $name:ident {
            $($variant:ident $({ $($field:ident: $type:ty),* $(,)? })? = $code:literal: $text:literal,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[$room]
        $vis enum $name {
            $(
                #[doc = concat!("`", $code, "`: ", $text, ".")]
                #[$room]
                $variant $({ $(#[doc = "As in the message. Text is for people, not for parsing."] $field: $type),* })?,
            )*
        }

        #[allow(dead_code, reason = "a private enum need not use every method")]
        impl $name {
            /// Every code, for a program that words them in its own language.
            $vis const CODES: &'static [&'static str] = &[$($code),*];

            /// A name for the kind of problem that never changes.
            $vis fn code(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $code,)*
                }
            }

            /// The values that the message mentions, by name.
            $vis fn details(&self) -> Vec<(&'static str, String)> {
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        vec![$($((stringify!($field), $field.to_string())),*)?]
                    })*
                }
            }
        }

        impl std::fmt::Display for $name {
            #[allow(unused_variables, reason = "a message need not mention every field")]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),* })? => write!(f, $text),)*
                }
            }
        }

        impl std::error::Error for $name {}
    };
}
