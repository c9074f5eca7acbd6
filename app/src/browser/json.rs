//! Reading JSON with the browser's own parser. `serde_json`'s, with its floats and its error
//! messages, would be a tenth of the game's download.

use serde::de::DeserializeOwned;

#[cfg(not(target_arch = "wasm32"))]
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

/// `T` may hold structs, lists, options, text, flags and whole numbers from 0 to 2⁵³.
#[cfg(target_arch = "wasm32")]
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(parsed::Value(js_sys::JSON::parse(text).ok()?)).ok()
}

#[cfg(target_arch = "wasm32")]
mod parsed {
    use std::fmt::{self, Display};

    use js_sys::{Array, Reflect};
    use serde::de::value::{MapDeserializer, SeqDeserializer};
    use serde::de::{self, Deserializer, IntoDeserializer, Visitor};
    use wasm_bindgen::{JsCast, JsValue};

    pub struct Value(pub JsValue);

    #[derive(Debug)]
    pub struct WrongShape;

    impl Display for WrongShape {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("the JSON has the wrong shape")
        }
    }

    impl std::error::Error for WrongShape {}

    impl de::Error for WrongShape {
        fn custom<T: Display>(_: T) -> Self {
            Self
        }
    }

    impl IntoDeserializer<'_, WrongShape> for Value {
        type Deserializer = Self;

        fn into_deserializer(self) -> Self {
            self
        }
    }

    impl<'de> Deserializer<'de> for Value {
        type Error = WrongShape;

        fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
            let whole = |number: f64| Some(number as u64).filter(|&whole| whole as f64 == number);
            if let Some(text) = self.0.as_string() {
                visitor.visit_string(text)
            } else if let Some(flag) = self.0.as_bool() {
                visitor.visit_bool(flag)
            } else if let Some(number) = self.0.as_f64() {
                visitor.visit_u64(whole(number).ok_or(WrongShape)?)
            } else if let Some(list) = self.0.dyn_ref::<Array>() {
                visitor.visit_seq(SeqDeserializer::new(list.iter().map(Self)))
            } else {
                visitor.visit_unit()
            }
        }

        fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
            match self.0.is_null_or_undefined() {
                true => visitor.visit_none(),
                false => visitor.visit_some(self),
            }
        }

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _: &str,
            names: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, WrongShape> {
            visitor.visit_map(MapDeserializer::new(fields(&self.0, names).into_iter()))
        }

        serde::forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit
            unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
        }
    }

    /// Each field by its place, which takes less code to match than its name.
    fn fields(object: &JsValue, names: &[&str]) -> Vec<(u64, Value)> {
        let field = |name: &&str| Value(Reflect::get(object, &(*name).into()).unwrap_or_default());
        (0..).zip(names.iter().map(field)).collect()
    }
}
