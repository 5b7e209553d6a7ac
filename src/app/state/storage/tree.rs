//! Reads stored types out of parsed JSON. `serde_json` can do that itself, but it compiles a
//! parser and its error messages into every type, which costs the page a tenth of its size.
//! Here an error says nothing, and each type gets only the one visitor that it asks for.
//! It reads no floating-point numbers, as nothing stored is one.

use std::fmt::{self, Display};

use serde::{
    de::{
        self, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::Value;

#[derive(Debug)]
pub struct Mismatch;

impl Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not the stored format")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: Display>(_: T) -> Self {
        Mismatch
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Mismatch
    }
}

#[derive(Clone, Copy)]
pub struct Tree<'a>(pub &'a Value);

impl<'a> Tree<'a> {
    fn entries(
        self,
    ) -> Result<MapDeserializer<'a, impl Iterator<Item = (&'a str, Tree<'a>)>, Mismatch>, Mismatch>
    {
        let object = self.0.as_object().ok_or(Mismatch)?;
        Ok(MapDeserializer::new(object.iter().map(|(name, value)| (name.as_str(), Tree(value)))))
    }
}

impl<'a> IntoDeserializer<'a, Mismatch> for Tree<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

type Names = &'static [&'static str];

impl<'a> Deserializer<'a> for Tree<'a> {
    type Error = Mismatch;

    forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct tuple_struct identifier
    }

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::String(text) => visitor.visit_str(text),
            other if other.is_u64() => visitor.visit_u64(other.as_u64().ok_or(Mismatch)?),
            other => visitor.visit_i64(other.as_i64().ok_or(Mismatch)?),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        SeqDeserializer::new(self.0.as_array().ok_or(Mismatch)?.iter().map(Tree))
            .deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_map(self.entries()?)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        _: Names,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_map(self.entries()?)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        _: Names,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        match self.0.as_str() {
            Some(name) => visitor.visit_enum(name.into_deserializer()),
            None => visitor.visit_enum(MapAccessDeserializer::new(self.entries()?)),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }
}
