//! How an expression is stored, and sent to and from the worker.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::cards::model::{Expr, expr::is_well_formed};

/// As its text in a format that people read, such as JSON, and by its structure in any other.
impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() {
            to.serialize_str(&self.text())
        } else {
            self.postfix().serialize(to)
        }
    }
}

impl<'de> Deserialize<'de> for Expr {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let expr = if from.is_human_readable() {
            String::deserialize(from)?.parse().ok()
        } else {
            let postfix = Vec::deserialize(from)?;
            is_well_formed(&postfix).then(|| Expr::from_postfix(postfix))
        };
        expr.ok_or_else(|| D::Error::custom("not an expression"))
    }
}
