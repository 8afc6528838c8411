//! A class diagram in Graphviz's language, read from the source.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use syn::{Attribute, FnArg, ImplItem, Item, ReturnType, Signature, Visibility, spanned::Spanned};
use xshell::{Shell, cmd};

/// A struct or an enum, with its members as UML writes them.
struct Class {
    summary: String,
    fields: Vec<String>,
    methods: Vec<String>,
    /// The types of its fields.
    held: Vec<String>,
}

/// Returns the nodes and arrows of `types`: each a path under `crates`, and names declared there.
pub(super) fn graph(sh: &Shell, types: &[(&str, &str)]) -> Result<String> {
    let mut classes = BTreeMap::new();
    for (path, names) in types {
        let items = items(sh, path)?;
        for name in names.split(' ') {
            let class = class(name, &items).with_context(|| format!("{path} has no {name}"))?;
            classes.insert(name, class);
        }
    }
    let mut graph = String::new();
    for (name, class) in &classes {
        let label = label(name, &class.summary, &[&class.fields, &class.methods]);
        graph += &format!("{name} [label={label}]\n");
        for other in classes.keys().filter(|&other| other != name) {
            let names_it = |rust: &&String| words(rust).any(|word| word == *other);
            let uses_it = |class: &&Class| class.methods.iter().any(|rust| names_it(&rust));
            // A small value that nearly every type passes round would cover the page in arrows.
            let is_common = classes.values().filter(uses_it).count() > 3;
            if let Some(field) = class.held.iter().find(names_it) {
                graph += &format!("{name} -> {other} [{}]\n", holding(field));
            } else if uses_it(&class) && !is_common {
                graph += &format!("{name} -> {other} [style=dashed]\n");
            }
        }
    }
    Ok(graph)
}

fn words(rust: &str) -> impl Iterator<Item = &str> {
    rust.split(|sign: char| !sign.is_alphanumeric())
}

/// Returns the arrow for a field of this type.
fn holding(field: &str) -> String {
    let has = |signs: &[&str]| signs.iter().any(|sign| field.contains(sign));
    let is_shared = has(&["&", "Rc<", "Arc<"]);
    let tail = if is_shared { "odiamond" } else { "diamond" };
    let count = match (has(&["Vec<", "Map<", "Set<", "["]), has(&["Option<"])) {
        (true, _) => "*",
        (false, true) => "0..1",
        (false, false) => "1",
    };
    format!("dir=both arrowtail={tail} label=\" {count}\"")
}

/// Returns a box with a heading, and a compartment for each list of `members` that has any.
pub(super) fn label(name: &str, summary: &str, members: &[&[String]]) -> String {
    let lines = |text: &str, indent, end: &str| {
        let options = textwrap::Options::new(52).subsequent_indent(indent);
        let text = textwrap::fill(text, options) + "\n";
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        text.replace('>', "&gt;").replace('\n', end)
    };
    let summary = lines(summary, "", "<br/>");
    let mut rows = format!(
        r##"<tr><td bgcolor="#d9e8f5"><font point-size="12"><b>{name}</b></font><br/> {summary}</td></tr>"##
    );
    for members in members.iter().filter(|members| !members.is_empty()) {
        let members = members.iter();
        let members = members.map(|member| lines(member, "\u{2003}\u{2003}", "<br/>"));
        let members = String::from_iter(members);
        rows += &format!(r#"<tr><td align="left" balign="left">{members}</td></tr>"#);
    }
    format!(r#"<<table border="0" cellborder="1" cellspacing="0" cellpadding="4">{rows}</table>>"#)
}

/// Returns the items of the files whose paths begin with `path`.
fn items(sh: &Shell, path: &str) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for file in cmd!(sh, "git ls-files crates/{path}*.rs").read()?.lines() {
        items.extend(syn::parse_file(&sh.read_file(file)?)?.items);
    }
    Ok(items)
}

fn class(name: &str, items: &[Item]) -> Option<Class> {
    let (attributes, fields, held): (_, Vec<_>, Vec<_>) =
        items.iter().find_map(|item| match item {
            Item::Struct(it) if it.ident == name => {
                let fields = it.fields.iter().map(|field| {
                    let name = field.ident.as_ref().map(|name| format!("{name}: "));
                    let name = name.unwrap_or_default();
                    format!("{} {name}{}", sign(&field.vis), text(&field.ty))
                });
                Some((&it.attrs, fields.collect(), it.fields.iter().collect()))
            }
            Item::Enum(it) if it.ident == name => {
                let variants = it.variants.iter().map(|variant| {
                    let types = Vec::from_iter(variant.fields.iter().map(|field| text(&field.ty)));
                    format!("{}({})", variant.ident, types.join(", ")).replace("()", "")
                });
                let held = it.variants.iter().flat_map(|variant| &variant.fields);
                Some((&it.attrs, variants.collect(), held.collect()))
            }
            _ => None,
        })?;
    let members = items.iter().flat_map(|item| match item {
        Item::Impl(it) if text(&it.self_ty).split('<').next() == Some(name) => &it.items[..],
        _ => &[],
    });
    let methods = members.filter_map(|member| match member {
        ImplItem::Fn(method) if sign(&method.vis) == '+' => Some(&method.sig),
        _ => None,
    });
    Some(Class {
        summary: summary(attributes),
        fields,
        held: held.iter().map(|field| text(&field.ty)).collect(),
        methods: methods.map(method).collect(),
    })
}

fn method(signature: &Signature) -> String {
    let inputs = signature.inputs.iter();
    let parameters = inputs.filter(|input| matches!(input, FnArg::Typed(_)));
    let parameters = Vec::from_iter(parameters.map(text)).join(", ");
    let scope = signature.receiver().map_or(" {static}", |_| "");
    let returned = match &signature.output {
        ReturnType::Type(_, rust) => format!(": {}", text(rust)),
        ReturnType::Default => String::new(),
    };
    format!("+ {}({parameters}){returned}{scope}", signature.ident)
}

fn sign(visibility: &Visibility) -> char {
    match visibility {
        Visibility::Public(_) => '+',
        Visibility::Restricted(_) => '~',
        Visibility::Inherited => '−',
    }
}

/// Returns the source of `node` on one line.
fn text(node: &impl Spanned) -> String {
    let source = node.span().source_text().unwrap_or_default();
    let line = Vec::from_iter(source.split_whitespace()).join(" ");
    line.replace("<'_>", "")
}

/// Returns the first sentence of the documentation among `attributes`.
fn summary(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().map(text);
    let lines = lines.filter_map(|line| line.strip_prefix("///").map(str::to_owned));
    let paragraph = String::from_iter(lines.take_while(|line| !line.is_empty()));
    let sentence = paragraph.split_inclusive(". ").next().unwrap_or_default();
    let is_link = |part: &&str| part.starts_with("crate::");
    let parts = sentence.trim().split(['(', ')']);
    String::from_iter(parts.filter(|part| !is_link(part))).replace(['`', '[', ']'], "")
}
