//! The TypeScript types of the calls, made from the Rust ones.

use std::{any::TypeId, collections::HashSet};

use ts_rs::{Config, TS, TypeVisitor};
use tumbledown_request::{Failure, Result};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::calls::{Calls, HAS_PRESS};

struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    types: String,
    calls: String,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // Only a type with a name of its own has a path; lists and numbers have none.
        if T::output_path().is_some() {
            let (docs, declaration) = (T::docs().unwrap_or_default(), T::decl(&self.config));
            let declaration = format!("{docs}export {declaration}\n\n");
            if !self.types.contains(&declaration) {
                self.types += &declaration;
            }
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

impl Calls for Declarations {
    fn add<Request, Answer>(&mut self, name: &'static str, _: fn(Request) -> Result<Answer>)
    where
        Request: TS + 'static,
        Answer: TS + 'static,
    {
        self.visit::<Request>();
        self.visit::<Answer>();
        let (request, answer) = (Request::name(&self.config), Answer::name(&self.config));
        let entry = format!("{{ request: {request}; answer: {answer} }}");
        self.calls += &format!("  {name:?}: {entry};\n");
    }
}

/// Returns a TypeScript module with the type of each call's request and answer.
///
/// Only the build with the press has every call. The other returns nothing, and stays small.
#[wasm_bindgen]
pub fn declarations() -> String {
    if !HAS_PRESS {
        return String::new();
    }
    let mut all = Declarations {
        config: Config::new().with_large_int("number"),
        seen: HashSet::new(),
        types: String::new(),
        calls: String::new(),
    };
    all.visit::<Failure>();
    crate::registry::calls(&mut all);
    format!("{}export interface Calls {{\n{}}}\n", all.types, all.calls)
}
