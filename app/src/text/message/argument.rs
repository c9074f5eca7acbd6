//! What a message can be given.

use std::fmt::Display;

use hanoi::Position;
use hanoi::puzzle::Tower;

use super::plural;

pub trait Argument {
    fn value(&self) -> Value;
}

pub enum Value {
    /// Plain digits, with a dot before any decimals.
    Number(String),
    Text(String),
    Markup(String),
}

impl Value {
    /// Whether it chooses the variant with this key.
    pub(super) fn matches(&self, key: &str) -> bool {
        match self {
            Self::Number(digits) if key.as_bytes().first().is_some_and(u8::is_ascii_lowercase) => {
                plural::category(digits) == key
            }
            Self::Number(text) | Self::Text(text) | Self::Markup(text) => text == key,
        }
    }
}

/// A big or decimal number, which displays as plain digits.
pub struct Numeral<T>(pub T);

impl<T: Display> Argument for Numeral<T> {
    fn value(&self) -> Value {
        Value::Number(self.0.to_string())
    }
}

/// HTML that the site itself wrote.
#[derive(Clone)]
pub struct Markup(pub String);

impl Argument for Markup {
    fn value(&self) -> Value {
        Value::Markup(self.0.clone())
    }
}

impl Argument for bool {
    fn value(&self) -> Value {
        Value::Text(if *self { "yes" } else { "no" }.into())
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value {
        T::value(self)
    }
}

macro_rules! displayed_as {
    ($variant:ident: $($type:ty),+) => {
        $(impl Argument for $type {
            fn value(&self) -> Value {
                Value::$variant(self.to_string())
            }
        })+
    };
}

displayed_as!(Number: u8, u16, u32, u64, u128, usize, i8, i32, i64);
displayed_as!(Text: str, String, char, Tower, Position);
