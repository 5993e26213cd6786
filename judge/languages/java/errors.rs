//! javac's errors, made short, with a word on any that a newer JDK would not give.

use super::grammar;

const MOST_ERRORS: usize = 4;
/// The release that added some methods or classes, and the types that got the methods.
const ADDITIONS: [(u32, &str, &str); 10] = [
    (12, "indent transform teeing", "String Collectors"),
    (15, "formatted stripIndent translateEscapes absExact", "String Math"),
    (16, "toList mapMulti mapMultiToInt", "Stream"),
    (18, "ceilDiv ceilMod divideExact", "Math"),
    (
        19,
        "newHashMap newHashSet newLinkedHashMap newLinkedHashSet",
        "HashMap HashSet LinkedHashMap LinkedHashSet",
    ),
    (21, "getFirst getLast addFirst addLast removeFirst removeLast reversed", SEQUENCES),
    (21, "firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast", "LinkedHashMap"),
    (21, "clamp repeat", "Math StringBuilder StringBuffer"),
    (21, "SequencedCollection SequencedSet SequencedMap", ""),
    (24, "gather Gatherer Gatherers", "Stream"),
];
const SEQUENCES: &str = "List ArrayList LinkedList Vector Stack Deque ArrayDeque SortedSet \
    NavigableSet TreeSet LinkedHashSet";
/// The first release that takes some syntax, with preview features on.
const SYNTAX: [(u32, &str, &str); 6] = [
    (12, "switch_rule", "a `case` with `->`"),
    (13, "multiline_string_fragment", "a text block"),
    (14, "record_declaration", "a record"),
    (17, "type_pattern", "a pattern in a `switch`"),
    (19, "record_pattern", "a record pattern"),
    (21, "_", "`_` as a name"),
];

/// One line for each error, since javac's own excerpts would show the judge's edits.
pub fn summary(output: &str, files: &[(String, String)], jdk: u32) -> String {
    let lines: Vec<&str> = output.lines().collect();
    let is_error = |line: &str| {
        line.contains(": error: ") && files.iter().any(|(name, _)| line.starts_with(name))
    };
    let mut errors: Vec<String> = Vec::new();
    let mut newer = files.first().and_then(|(_, text)| newer_syntax(text, jdk));
    for error in lines.chunk_by(|_, next| !is_error(next)).filter(|error| is_error(error[0])) {
        let detail = |label: &str| error.iter().find_map(|line| line.strip_prefix(label));
        let Some(symbol) = detail("  symbol:").map(str::trim) else {
            errors.push(error[0].into());
            continue;
        };
        errors.push(format!("{}: {symbol}", error[0]));
        newer = newer.or_else(|| newer_library(symbol, detail("  location:").unwrap_or(""), jdk));
    }
    if errors.is_empty() {
        return output.into();
    }
    errors.truncate(MOST_ERRORS);
    errors.extend(newer.map(|(release, what)| {
        format!("This is JDK {jdk}, and {what} needs JDK {release} or later.")
    }));
    errors.join("\n")
}

fn newer_syntax(text: &str, jdk: u32) -> Option<(u32, String)> {
    let syntax = grammar::parse(text);
    let needs = syntax.root().descendants().filter_map(|node| {
        let is_underscore = node.text() == "_" && !node.kind().ends_with("fragment");
        let kind = if is_underscore { "_" } else { node.kind() };
        if kind == "instanceof_expression" && node.field("name").is_some() {
            return Some((14, "`instanceof` with a name"));
        }
        SYNTAX.iter().find(|row| row.1 == kind).map(|&(release, _, what)| (release, what))
    });
    needs.max().filter(|(release, _)| *release > jdk).map(|(release, what)| (release, what.into()))
}

/// `symbol` is like `method getLast()`, and `location` like `variable path of type List<String>`.
fn newer_library(symbol: &str, location: &str, jdk: u32) -> Option<(u32, String)> {
    let (sort, name) = symbol.split('(').next()?.split_once(' ')?;
    let is_array = location.ends_with("[]");
    let owner = location.split('<').next()?.rsplit([' ', '.']).next()?;
    let has = |words: &str, word: &str| words.split(' ').any(|each| each == word);
    let is_class = sort != "method" && name.starts_with(char::is_uppercase);
    let (release, ..) = ADDITIONS.iter().find(|(release, names, owners)| {
        *release > jdk && has(names, name) && (is_class || has(owners, owner) && !is_array)
    })?;
    let what = if is_class { format!("`{name}`") } else { format!("`{owner}.{name}`") };
    Some((*release, what))
}
