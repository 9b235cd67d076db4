//! The proofs on bytecode against running all inputs, on random methods of two bytes.

use mutaduel::rules::RefereeFinding;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::mutant_notation::{Table, is_equivalent};
use crate::plain_javac::PlainJava;
use crate::random_functions::{Grammar, expression};

/// `Q` is Java's `?`, which the grammar has for a condition.
const JAVA: Grammar = Grammar {
    numbers: [
        &["($ + $)", "($ - $)", "($ * $)", "($ / $)", "($ % $)", "($ & $)", "($ | $)", "($ ^ $)"],
        &[
            "Math.min($, $)",
            "Math.max($, $)",
            "(v[$ & 3] = $)",
            "(v[$ & 1] += $)",
            "(v[$ & 1]++ - $)",
        ],
        &["($ << $)", "($ >> $)", "($ >>> $)", "(int) ((long) $ << $ >>> 32)"],
        &["(int) (byte) $", "(int) (char) $", "Math.abs($)", "(-$)", "(~$)", "(n = $)", "v[$]"],
        &["(? Q $ : $)", "(!? Q $ : $)"],
        &["(int) (m += $)", "(int) (m ^= $)", "(m > $ Q 1 : 0)"],
    ],
    leaves: &["+a", "+b", "+a", "+b", "0", "1", "2", "n", "Integer.MAX_VALUE", "Integer.MIN_VALUE"],
};
const FIELDS: &str = "int n; long m; final int[] v = new int[3];";

#[test]
fn the_java_prover_agrees_with_running_all_inputs() {
    // Another seed gives other methods, for a longer run by hand.
    let seed = std::env::var("MUTADUEL_TEST_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut random = Random::seed_from_u64(seed);
    let pairs = std::iter::repeat_with(|| {
        let mut luck = random.random_range(2..12);
        expression(&JAVA, &mut random, '$', 3, &mut luck).map(|text| text.replace('Q', "?"))
    });
    let pairs: Vec<_> = pairs.filter(|[subject, mutant]| subject != mutant).take(60).collect();
    let method =
        |name: String, body: &str| format!("int {name}(byte a, byte b) {{ return {body}; }}\n");

    let (mut plain, mut tests) = (String::new(), String::new());
    for (index, [subject, mutant]) in pairs.iter().enumerate() {
        plain += &(method(format!("f{index}"), subject) + &method(format!("g{index}"), mutant));
        tests += &format!(
            "@org.junit.jupiter.api.Test void same{index}() {{ S.same(S::f{index}, S::g{index}); }}\n"
        );
    }
    let plain = format!(
        "class S {{ {FIELDS} {plain} interface F {{ int of(S s, byte a, byte b); }}
            static String run(F f, int all) {{ S s = new S(); Object result;
                try {{ result = f.of(s, (byte) all, (byte) (all >> 8)); }} catch (RuntimeException e) {{ result = e.getClass(); }}
                return result + \" \" + s.n + \" \" + s.m + java.util.Arrays.toString(s.v); }}
            static void same(F f, F g) {{ for (int all = 0; all < 65536; all++) assert run(f, all).equals(run(g, all)); }} }}"
    );
    let names: Vec<_> = (0..pairs.len()).map(|index| format!("same{index}")).collect();
    let plain = PlainJava::compile(&plain, &format!("class STest {{ {tests} }}")).unwrap();
    let are_same = plain.passes(&names.iter().map(String::as_str).collect::<Vec<_>>());

    let marked = pairs.iter().enumerate().map(|(index, [subject, mutant])| {
        method(format!("f{index}"), &format!("«{subject}¦{mutant}»"))
    });
    let marked: Vec<_> = marked.collect();
    let tables = marked
        .chunks(10)
        .map(|all| Table::java(&format!("class S {{ {FIELDS}\n{} }}", all.concat())));
    let findings: Vec<RefereeFinding> = tables.flat_map(|table| table.prove_only()).collect();
    for ((finding, is_same), method) in findings.iter().zip(&are_same).zip(&marked) {
        assert!(*is_same || !is_equivalent(finding), "{method}");
    }
    let proved = findings.iter().filter(|finding| is_equivalent(finding)).count();
    assert!(proved >= 5 && are_same.contains(&false), "{proved} are proved");
}
