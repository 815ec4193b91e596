//! Input schemas that every client accepts.

use std::sync::Arc;

use rmcp::model::JsonObject;
use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::Value;

/// No `$schema`, no `$ref` and no `["string", "null"]`: each of them breaks some client.
pub fn portable<T: JsonSchema>() -> Arc<JsonObject> {
    let settings = SchemaSettings::default()
        .with_transform(RecursiveTransform(simplify))
        .with(|settings| {
            settings.meta_schema = None;
            settings.inline_subschemas = true;
        });
    let mut schema = settings.into_generator().into_root_schema_for::<T>();
    Arc::new(std::mem::take(schema.ensure_object()))
}

fn simplify(schema: &mut Schema) {
    schema.remove("title");
    schema.remove("default");
    let types = schema.get("type").and_then(Value::as_array);
    if let Some(plain) = types
        .and_then(|types| types.iter().find(|name| *name != "null"))
        .cloned()
    {
        schema.insert("type".into(), plain);
    }
}
