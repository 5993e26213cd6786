//! What a file says outside its classes.
//!
//! This is read token by token, since it must be found in a file that the grammar cannot parse,
//! and the grammar does not know `import module`.

use std::ops::Range;

use crate::languages::syntax::Node;

#[derive(Default)]
pub struct Header<'s> {
    pub package: Option<Statement<'s>>,
    pub imports: Vec<Statement<'s>>,
    /// The `public` of each outermost class.
    pub publics: Vec<Range<usize>>,
}

pub struct Statement<'s> {
    /// `static` or `module`, if it has one.
    pub qualifier: Option<&'s str>,
    /// The names between the dots. There is at least one.
    pub path: Vec<&'s str>,
    pub span: Range<usize>,
}

impl<'s> Header<'s> {
    pub fn of(root: Node<'s>) -> Self {
        let is_code =
            |token: &Node| !token.span().is_empty() && !token.kind().ends_with("fragment");
        let tokens: Vec<Node> = root.tokens().filter(is_code).collect();
        let (mut header, mut depth) = (Self::default(), 0_usize);
        for (at, token) in tokens.iter().enumerate() {
            match token.text() {
                "{" => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                "public" if depth == 0 => header.publics.push(token.span()),
                "import" if depth == 0 => header.imports.extend(Statement::read(&tokens[at..])),
                "package" if depth == 0 && header.package.is_none() => {
                    header.package = Statement::read(&tokens[at..]);
                }
                _ => {}
            }
        }
        header
    }

    pub fn package_path(&self) -> &[&'s str] {
        self.package.as_ref().map_or(&[], |package| &package.path)
    }

    /// Where the last statement ends.
    pub fn end(&self) -> usize {
        self.imports.iter().chain(&self.package).map(|each| each.span.end).max().unwrap_or(0)
    }
}

impl<'s> Statement<'s> {
    /// `None` if it is malformed, which is for the compiler to say.
    fn read(tokens: &[Node<'s>]) -> Option<Self> {
        let word = |at: usize| tokens.get(at).map(|token| token.text());
        let is_qualified =
            ["static", "module"].contains(&word(1)?) && ![".", ";"].contains(&word(2)?);
        let mut path: Vec<&str> = Vec::new();
        for at in (1 + usize::from(is_qualified)..).step_by(2) {
            path.push(word(at)?);
            match word(at + 1)? {
                "." => {}
                ";" => {
                    let span = tokens[0].span().start..tokens[at + 1].span().end;
                    return Some(Self { qualifier: word(1).filter(|_| is_qualified), path, span });
                }
                _ => break,
            }
        }
        None
    }

    pub fn last(&self) -> &'s str {
        self.path[self.path.len() - 1]
    }

    pub fn name(&self) -> String {
        self.path.join(".")
    }
}
