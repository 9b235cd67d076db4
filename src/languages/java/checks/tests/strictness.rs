//! The levels `fair` and `operator`.

use super::*;

fn check_fair(rows: &[(&str, &str, &str)]) {
    check_edits(EditStrictness::Fair, rows);
}

#[test]
fn everyday_mistakes_are_fair() {
    let edits = [
        ("return x > 10;", "return x >= 8317;"),
        ("return x;", "return x * -1 + 2L;"),
        ("return x;", "return (byte) x + 0x1 + 0b10 + 1f;"),
        ("return x > 0 && y > 0;", "return !(x > 0 || y > 0);"),
        ("return s.equals(list);", "return s == list;"),
        ("return Math.min(x, y);", "return Math.max(x, Math.abs(y));"),
        ("return c == 'a';", "return c == 'é';"),
        ("return c - '0';", "return c - '1';"),
        ("return c == c;", "return c == 'x';"),
        ("return s;", "return s + x + '!';"),
        ("return s.trim();", "return s.trim() + '!';"),
        ("return s;", "return null;"),
        ("return x;", "return LIMIT + this.size + A.LIMIT;"),
        ("return Way.UP;", "return Way.DOWN;"),
        ("return RoundingMode.UP;", "return RoundingMode.DOWN;"),
        ("return new ArrayList<>(list);", "return new LinkedList<>(list);"),
        ("throw new IllegalStateException(\"a\");", "throw new ArithmeticException(\"b c\");"),
        ("return s.replace(s, s);", "return s.replace(\"\\n\", \"--\");"),
        ("if (x > 0) { return 1; } return 0;", "return x > 0 ? 1 : 0;"),
        ("return list;", "List<?> all = list; return all;"),
    ];
    check_fair(&edits.map(|(before, after)| (LEGAL, before, after)));
}

#[test]
fn a_fair_mutant_has_no_more_constructs() {
    let branches = "more_constructs branches";
    let comparisons = "more_constructs comparisons";
    check_fair(&[
        (branches, "return x;", "§if (true) x++; return x;"),
        (branches, "return x;", "return true §? y : x;"),
        (branches, "return x;", "§assert false; return x;"),
        (branches, "return x / y;", "try { return x / y; } §catch (Exception e) { return 0; }"),
        (branches, "return x / y;", "try { return x / y; } §finally { return 0; }"),
        (branches, "return x;", "switch (x) { case §2: x++; } return x;"),
        (branches, "switch (x) { case 1 -> x++; }", "switch (x) { case 1, §2 -> x++; }"),
        ("more_constructs loops", "x++;", "§do x++; while (false);"),
        ("more_constructs loops", "x++;", "§for (var one : list) x++;"),
        ("more_constructs connectives", "return x > 0;", "return x > 0 §&& true;"),
        (comparisons, "return true;", "return x §== y;"),
        (comparisons, "return true;", "return list §instanceof A;"),
        (comparisons, "return true;", "return s.§startsWith(s);"),
        (comparisons, "return true;", "return s::§equals;"),
        ("more_constructs hash_codes", "return x == 0;", "return s.§hashCode() == 8317;"),
        ("too_many_tokens 10 12", "return x;", "return x §+ y + y + y + y + y + y;"),
    ]);
}

#[test]
fn a_fair_mutant_hides_no_number() {
    check_fair(&[
        ("further_number 8317", "return x;", "return x + 1 / (x ^ §8317);"),
        ("further_number 8317", "return 0;", "return 1 / (x - §8317);"),
        ("further_number 0x207D", "return x;", "return x ^ §0x207D;"),
        ("further_number 0x1d", "return x;", "return x ^ §0x1d;"),
        ("further_number 010", "return x;", "return x ^ §010;"),
        ("further_number 1e3", "return x;", "return x ^ (int) §1e3;"),
        ("further_number 0x1p13", "return x;", "return x + §0x1p13;"),
        ("further_number 0.84", "return x > 10;", "return x == §0.84;"),
        ("further_number 2 << 2", "return x;", "return x ^ §2 << 2;"),
        ("further_number -1 >>> 2", "return x;", "return x ^ §-1 >>> 2;"),
        ("further_number 'S'", "return x;", "return x ^ §'S';"),
        ("further_number 'S'", "return x;", "return x + (§'S');"),
        ("further_number 'S'", "return x == y;", "return x == §'S';"),
        ("further_number 'S'", "return x;", "x -= §'S'; return x;"),
        ("further_number 'S'", "return x;", "int k = §'S'; return x ^ k;"),
        ("further_number 'S'", "return x;", "return Math.max(x, §'S');"),
        ("further_number (int) 'S'", "return x;", "return x ^ §(int) 'S';"),
        ("further_number \"abc\".length()", "return x;", "return x ^ §\"abc\".length();"),
        (
            "further_number Integer.parseInt(\"83\")",
            "return x;",
            "return x ^ §Integer.parseInt(\"83\");",
        ),
        ("further_number Long.MAX_VALUE >> 2", "return x;", "return x ^ §Long.MAX_VALUE >> 2;"),
        ("further_text '\\u207d'", "return c == c;", "return c == §'\\u207d';"),
    ]);
}

#[test]
fn a_fair_mutant_searches_for_no_new_text() {
    let replace = "return s.replace(s, s);";
    check_fair(&[
        ("further_text \"qz\"", replace, "return s.replace(§\"qz\", \"\");"),
        ("further_text \"\\161\\172\"", replace, "return s.replace(§\"\\161\\172\", \"\");"),
        ("further_text \"q\"", replace, "return s.replace(§\"q\" + \"z\", \"\");"),
        ("further_text \"\"\"\nqz\"\"\"", replace, "return s.replace(§\"\"\"\nqz\"\"\", s);"),
        ("further_text \"qz\"", "list.remove(s);", "list.remove(s); list.remove((§\"qz\"));"),
    ]);
}

#[test]
fn a_fair_mutant_uses_no_new_name() {
    check_fair(&[
        ("new_call sin", "return x <= 0;", "return Math.§sin(x) == 0;"),
        (LEGAL, "return s.startsWith(s);", "return s.endsWith(s);"),
        ("new_call sin", "return x;", "return Math::§sin;"),
        ("new_call new Random", "return x;", "return §new java.util.Random(x);"),
        ("new_call new StackOverflowError", "return x;", "throw §new StackOverflowError();"),
        ("new_constant Integer.MAX_VALUE", "return x > 9;", "return x == Integer.§MAX_VALUE;"),
        ("new_constant Double.NaN", "return x;", "return x + java.lang.Double.§NaN;"),
        ("new_constant MAX_VALUE", "return x;", "return ((Integer) x).§MAX_VALUE;"),
        ("new_constant PI", "return x;", "return x * §PI;"),
        (LEGAL, "y = Byte.MAX_VALUE; return x;", "y = Byte.MAX_VALUE; return Byte.MAX_VALUE;"),
    ]);
}

#[test]
fn the_strictest_level_takes_one_small_edit() {
    let refused = "not_one_operator";
    check_edits(
        EditStrictness::Operator,
        &[
            (LEGAL, "return x >> y;", "return x >>> y;"),
            (LEGAL, "x++;", "x--;"),
            (LEGAL, "x += y;", "x = y;"),
            (LEGAL, "return 1;", "return -5;"),
            (LEGAL, "return true;", "return false;"),
            (LEGAL, "return s;", "return null;"),
            (LEGAL, "return x;", "return this.size;"),
            (LEGAL, "return Way.UP;", "return Way.DOWN;"),
            (LEGAL, "return f(x, y);", "return f(y, y);"),
            (LEGAL, "x += 1; x += 2;", "x += 2;"),
            (LEGAL, "if (x > 0) { x++; } y++;", "y++;"),
            (LEGAL, "if (x > 0) x++; y++;", "if (x > 0) {} y++;"),
            (refused, "return x + y;", "return §y + x;"),
            (refused, "return x;", "return x §+ 1;"),
            (refused, "return s.trim();", "return s.§strip();"),
            (refused, "return x;", "return §(byte) x;"),
            (refused, "x++; y++; c--;", "§c--;"),
            (refused, "int k = x;", "§long k = x;"),
        ],
    );
}
