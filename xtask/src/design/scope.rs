//! Which of the workspace's types a name in a file stands for.

use std::collections::HashMap;

use syn::{
    Item, Type, UseTree,
    visit::{self, Visit},
};

use super::class::{Model, Module, Tie};

/// The names that one file can see.
pub(super) struct Scope {
    module: Module,
    imports: HashMap<String, Vec<String>>,
    /// The name and module of every class, in the model's order.
    classes: Vec<(String, Module)>,
}

impl Scope {
    pub(super) fn new(model: &Model, module: &Module, file: &syn::File) -> Self {
        let classes = model
            .classes
            .iter()
            .map(|class| (class.name.clone(), class.module.clone()));
        let mut scope = Self {
            module: module.clone(),
            imports: HashMap::new(),
            classes: classes.collect(),
        };
        for item in &file.items {
            if let Item::Use(import) = item {
                scope.import(&[], &import.tree);
            }
        }
        scope
    }

    fn import(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.import(&with(&path.ident), &path.tree),
            UseTree::Group(group) => group
                .items
                .iter()
                .for_each(|tree| self.import(prefix, tree)),
            UseTree::Name(it) => drop(self.imports.insert(it.ident.to_string(), with(&it.ident))),
            UseTree::Rename(it) => {
                drop(self.imports.insert(it.rename.to_string(), with(&it.ident)))
            }
            UseTree::Glob(_) => {}
        }
    }

    /// Finds the class at `path`. Re-exports hide a type's own module, so of several with one name
    /// it takes the one whose module the path mentions, and then the nearest.
    pub(super) fn resolve(&self, path: &syn::Path) -> Option<usize> {
        let mut path: Vec<String> = path
            .segments
            .iter()
            .map(|part| part.ident.to_string())
            .collect();
        if let Some(imported) = self.imports.get(&path[0]) {
            path.splice(..1, imported.iter().cloned());
        }
        let (name, through) = path.split_last()?;
        let reachable = |module: &Module| match through.first().map(String::as_str) {
            None => *module == self.module,
            Some("crate" | "super" | "self") => module[0] == self.module[0],
            Some(first) => match first.strip_prefix("tumbledown_") {
                Some(folder) => module[0] == folder,
                None => module.starts_with(&[&self.module[..], &through[..1]].concat()),
            },
        };
        let classes = self.classes.iter().enumerate();
        let candidates = classes.filter(|(_, (other, module))| other == name && reachable(module));
        let best = candidates.max_by_key(|(_, (_, module))| {
            let mentioned = module.iter().filter(|part| through.contains(part)).count();
            let shared = module
                .iter()
                .zip(&self.module)
                .take_while(|(a, b)| a == b)
                .count();
            (mentioned, shared, std::cmp::Reverse(module.len()))
        });
        best.map(|(index, _)| index)
    }

    pub(super) fn named_by(&self, ty: &Type) -> Option<usize> {
        match ty {
            Type::Path(ty) => self.resolve(&ty.path),
            _ => None,
        }
    }

    /// Returns the classes inside `ty`, and how a field of that type would hold each.
    pub(super) fn held_by(&self, ty: &Type) -> Vec<(usize, Tie)> {
        let mut search = Search {
            scope: self,
            shared: false,
            how_many: "",
            found: Vec::new(),
        };
        search.visit_type(ty);
        search.found
    }
}

struct Search<'a> {
    scope: &'a Scope,
    shared: bool,
    how_many: &'static str,
    found: Vec<(usize, Tie)>,
}

impl Visit<'_> for Search<'_> {
    fn visit_type(&mut self, ty: &Type) {
        let outer = (self.shared, self.how_many);
        if let Some(class) = self.scope.named_by(ty) {
            let tie = if self.shared { Tie::Shares } else { Tie::Owns };
            self.found.push((class, tie(self.how_many)));
        }
        let wrapper = match ty {
            Type::Path(ty) => ty.path.segments.last().map(|last| last.ident.to_string()),
            _ => None,
        };
        match (ty, wrapper.as_deref().unwrap_or_default()) {
            (Type::Reference(_), _) | (_, "Arc" | "Rc") => self.shared = true,
            (_, "Option") if self.how_many.is_empty() => self.how_many = "0..1",
            (Type::Array(_) | Type::Slice(_), _) | (_, "Vec" | "VecDeque") => self.how_many = "*",
            (_, name) if name.ends_with("Map") || name.ends_with("Set") => self.how_many = "*",
            _ => {}
        }
        visit::visit_type(self, ty);
        (self.shared, self.how_many) = outer;
    }
}
