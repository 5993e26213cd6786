//! The nodes, idioms and traps of JavaScript and TypeScript.

use crate::languages::editing::table::Sort::{Array, List, Map, Node, Number, Queue, Set, Text};
use crate::languages::editing::table::{Kinds, Phrase, Rules, Spelling, Switch, Table};
use crate::languages::javascript::{Dialect, grammar};

pub const JAVASCRIPT: Table = Table {
    grammar: || grammar::of(Dialect::JavaScript),
    kinds: KINDS,
    spelling: SPELLING,
    switch: Switch { table_value: "$b", ..Switch::with_braces("judgeIsOn($a)", "judgeStep();") },
    rules: RULES,
    outside: "fs child_process net http https http2 dgram tls dns cluster worker_threads os \
        process fetch WebSocket XMLHttpRequest eval Function createRequire Deno Bun",
    prints: "console",
    steps_a_second: 10_000_000,
    builds_quickly: true,
};

pub const TYPESCRIPT: Table = Table { grammar: || grammar::of(Dialect::TypeScript), ..JAVASCRIPT };

const KINDS: Kinds = Kinds {
    functions: "function_declaration function_expression arrow_function method_definition \
        generator_function_declaration",
    closures: "generator_function",
    classes: "class_declaration class",
    block: "statement_block",
    loops: "for_statement for_in_statement while_statement do_statement",
    declarations: "lexical_declaration variable_declaration function_declaration",
    fixed: "class_declaration interface_declaration type_alias_declaration enum_declaration",
    operations: "binary_expression",
    assignments: "assignment_expression augmented_assignment_expression update_expression",
    subscript: "subscript_expression",
    sequences: "arguments array",
    opaque: "type_annotation type_arguments type_parameters regex",
    binders: &[
        ("lexical_declaration", ""),
        ("variable_declaration", ""),
        ("formal_parameters", ""),
        ("for_in_statement", "left"),
        ("arrow_function", "parameter"),
    ],
    scopes: "statement_block for_statement for_in_statement function_declaration \
        function_expression arrow_function method_definition class_declaration",
    values: &[
        ("variable_declarator", "value"),
        ("for_in_statement", "right"),
        ("assignment_expression", "right"),
        ("arrow_function", "body"),
        ("array", ""),
    ],
    not_values: "statement_block arrow_function function_expression spread_element",
};

const SPELLING: Spelling = Spelling {
    hoists: true,
    member: "this.$a",
    phrases: &[
        (Phrase::Length, &[Array, List, Text], "$a.length"),
        (Phrase::IsEmpty, &[Array, List, Text], "$a.length === 0"),
        (Phrase::IsEmpty, &[Set], "$a.size === 0"),
        (Phrase::IsEmpty, &[Node], "!$a"),
        (Phrase::IsPresent, &[Node], "$a"),
        (Phrase::Empty, &[Array, List], "[]"),
        (Phrase::Empty, &[Node], "null"),
        (Phrase::Empty, &[Text], "\"\""),
        (Phrase::Equals, &[Number, Text], "$a === $b"),
        (Phrase::Contains, &[Array, List], "$a.includes($b)"),
        (Phrase::Contains, &[Set], "$a.has($b)"),
        (Phrase::Lacks, &[Array, List], "!$a.includes($b)"),
        (Phrase::Lacks, &[Set], "!$a.has($b)"),
        (Phrase::Add, &[Array, List, Queue], "$a.push($b)"),
        (Phrase::Add, &[Set], "$a.add($b)"),
        (Phrase::Remove, &[Set], "$a.delete($b)"),
        (Phrase::Clear, &[Array, List], "$a.length = 0"),
        (Phrase::Clear, &[Queue, Set, Map], "$a.clear()"),
        (Phrase::Reverse, &[Array, List], "$a.reverse()"),
    ],
    ..Spelling::WITH_BRACES
};

const RULES: Rules = Rules {
    twins: &[
        "min max",
        "floor ceil",
        "break continue",
        "left right",
        "shift pop",
        "push unshift",
        "size length",
        "has includes",
        "some every",
        "slice splice",
        "front back",
        "MinPriorityQueue MaxPriorityQueue",
        "MIN_SAFE_INTEGER MAX_SAFE_INTEGER",
    ],
    traps: &[
        ("$a === $b", "$a == $b", 22),
        ("$a !== $b", "$a != $b", 22),
        ("$a === 0", "$a === \"0\"", 12),
        ("$a === 1", "$a === \"1\"", 12),
        ("$a !== 0", "$a !== \"0\"", 12),
        ("$a !== 1", "$a !== \"1\"", 12),
        ("$a in $c", "$C.includes($a)", 9),
        ("$a in $c", "$C.has($a)", 9),
        ("for ( const $v in $c ) ...", "for (const $v of $c)", 8),
        ("for ( let $v in $c ) ...", "for (let $v of $c)", 8),
        ("for ( var $v in $c ) ...", "for (var $v of $c)", 8),
        ("for ( const $v of $k ) ...", "for (const $v of [...$k])", 26),
        (
            "for ( let $v = $a ; $v < $c . length ; ...",
            "for (let $v = $a, levelSize = $c.length; $v < levelSize;",
            9,
        ),
        ("$c . sort ( )", "$c.sort((a, b) => a - b)", 8),
        ("$a . fill ( [ ] )", "$a.fill().map(() => [])", 6),
        ("$a . fill ( $k )", "$a.fill().map(() => $k)", 7),
        ("$a . fill ( $b . fill ( $x ) )", "$a.fill().map(() => $b.fill($x))", 6),
        ("$a . fill ( new Set ( ) )", "$a.fill().map(() => new Set())", 6),
        ("new Set ( $s )", "new Set([$s])", 7),
        ("$c . join ( )", "$c.join(\"\")", 8),
        ("$c . split ( )", "$c.split(\"\")", 8),
        ("$a % $b", "($A % $B + $B) % $B", 9),
        ("$n / $m", "Math.floor($n / $m)", 10),
        ("$a [ $b ] + $n", "Number($a[$b]) + $n", 24),
        ("$a || $b", "$A ?? $B", 24),
        ("! $c . get ( $a )", "!$c.has($a)", 14),
        ("! $c [ $a ]", "$c[$a] === undefined", 20),
        ("return $v ++ ...", "return $v + 1", 5),
        ("$v ++", "++$v", 36),
        ("$a . push ( $k )", "$a.push([...$k])", 11),
        ("$v = $k", "$v = [...$k]", 30),
        ("Math . abs ( $a )", "($a)", 24),
        ("$n - $m", "Math.abs($n - $m)", 26),
        ("Math . $v ( $a , $b )", "$a", 25),
        ("Math . $v ( $a , $b )", "$b", 25),
        ("Math . $v ( $k )", "Math.$v(...$k)", 8),
        ("$a ? $b : $x", "$a ? $x : $b", 20),
        ("$a ? $b : $x", "$b", 26),
        ("$a ? $b : $x", "$x", 26),
    ],
    marks: &[
        ("$c . has ( $a )", "$c.add($a)", 15),
        ("$c . has ( $a )", "$c.delete($a)", 16),
        ("$c . includes ( $a )", "$c.push($a)", 18),
        ("! $c [ $a ]", "$c[$a] = true", 15),
        ("$c [ $a ]", "$c[$a] = true", 27),
    ],
    tests: &[
        ("$c . add ( $a )", "$c.has($a)", 20),
        ("$c . delete ( $a )", "!$c.has($a)", 20),
        ("$c . set ( $a , $b )", "$c.has($a)", 20),
        ("$a = true", "$a", 16),
        ("$c [ $a ] = $b", "$c[$a] === $b", 26),
    ],
    undos: &[
        ("$c . push ( $a )", "$c.pop()", 14),
        ("$c . unshift ( $a )", "$c.shift()", 14),
        ("$c . add ( $a )", "$c.delete($a)", 15),
        ("$c . delete ( $a )", "$c.add($a)", 16),
        ("$a = true", "$a = false", 15),
    ],
    sequels: &[
        ("$c . get ( $a ) . push ( $b )", "$c.get($b).push($a)", 15),
        ("$c [ $a ] . push ( $b )", "$c[$b].push($a)", 15),
        ("$c [ $a ] [ $b ] = $x", "$c[$b][$a] = $x", 24),
    ],
};
