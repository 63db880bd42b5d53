//! What a language's messages are made of, as far as a translation has to keep to the English.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

#[derive(Clone, Default)]
pub struct Outline {
    pub file: String,
    /// All of these include what is in the messages that it uses.
    pub variables: BTreeSet<String>,
    pub choices: Vec<Choice>,
    pub uses: BTreeSet<String>,
}

/// A `{ $variable -> ... }`.
#[derive(Clone)]
pub struct Choice {
    pub variable: String,
    /// Each key, and whether its text shows the variable.
    pub keys: BTreeMap<String, bool>,
}

pub struct Messages {
    pub outlines: BTreeMap<String, Outline>,
    pub faults: Vec<String>,
}

impl Messages {
    /// From each file's name and text.
    pub fn parse(files: &[(String, String)]) -> Self {
        let mut all = Self { outlines: BTreeMap::new(), faults: Vec::new() };
        for (file, text) in files {
            let resource =
                FluentResource::try_new(text.clone()).unwrap_or_else(|(read, errors)| {
                    all.faults.extend(errors.iter().map(|error| {
                        let line =
                            text.bytes().take(error.pos.start).filter(|&it| it == b'\n').count();
                        format!("{file}, line {}: this is not Fluent. {error}", line + 1)
                    }));
                    read
                });
            for entry in resource.entries() {
                let Entry::Message(message) = entry else { continue };
                let mut outline = Outline { file: file.clone(), ..Outline::default() };
                message.value.iter().for_each(|pattern| outline.read(pattern));
                if all.outlines.insert(message.id.name.to_owned(), outline).is_some() {
                    all.faults.push(format!("{file}: {} is there twice", message.id.name));
                }
            }
        }
        all.follow_uses();
        all
    }

    /// Whether another message uses it, and so the code need not.
    pub fn is_part(&self, id: &str) -> bool {
        self.outlines.values().any(|outline| outline.uses.contains(id))
    }

    fn follow_uses(&mut self) {
        let own = self.outlines.clone();
        for (id, outline) in &mut self.outlines {
            let mut waiting = Vec::from_iter(outline.uses.clone());
            while let Some(part) = waiting.pop() {
                let Some(used) = own.get(&part).filter(|_| part != *id) else {
                    let fault =
                        format!("uses {{ {part} }}, which is no other message. Is a $ missing?");
                    self.faults.push(format!("{}: {id} {fault}", outline.file));
                    continue;
                };
                outline.variables.extend(used.variables.clone());
                outline.choices.extend(used.choices.clone());
                waiting.extend(
                    used.uses.iter().filter(|&it| outline.uses.insert(it.clone())).cloned(),
                );
            }
        }
    }
}

impl Outline {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => _ = self.uses.insert(id.name.into()),
            // The game defines no function, such as NUMBER.
            InlineExpression::FunctionReference { id, .. } => _ = self.uses.insert(id.name.into()),
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
        let Expression::Select { selector: InlineExpression::VariableReference { id }, variants } =
            expression
        else {
            return;
        };
        let mut keys = BTreeMap::new();
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            let mut alone = Self::default();
            alone.read(&variant.value);
            keys.insert(key.to_owned(), alone.variables.contains(id.name));
            self.read(&variant.value);
        }
        self.choices.push(Choice { variable: id.name.to_owned(), keys });
    }
}

/// The name and the text of each of a language's files.
pub fn files_of(tag: &str) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales").join(tag);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| {
        (path.file_name().unwrap().display().to_string(), fs::read_to_string(path).unwrap())
    };
    paths
        .filter(|path| path.extension().is_some_and(|it| it == "ftl"))
        .map(|it| read(&it))
        .collect()
}
