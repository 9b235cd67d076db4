//! Gives each region lines of its own, because a class file tells only the line of an instruction.

use itertools::Itertools;

use crate::languages::java::instrumenting::Region;

/// A subject's text with a line break wherever a region starts or ends.
pub struct RegionLines {
    pub text: String,
    /// For each of its lines, the author's line and the innermost region.
    pub written: Vec<u32>,
    pub regions: Vec<Option<usize>>,
}

impl RegionLines {
    /// javac notes a line for each statement and each call, but none for an operand. With
    /// `marks_operands`, a call that changes nothing goes in front of each right operand.
    pub fn new(text: &str, regions: &[Region], marks_operands: bool) -> Self {
        let ends = regions.iter().flat_map(|region| [region.bytes.start, region.bytes.end]);
        let cuts = ends.chain([0, text.len()]).sorted().dedup().collect_vec();
        let mut owners = vec![None; cuts.len()];
        for (index, Region { bytes, .. }) in regions.iter().enumerate() {
            let piece = |offset| cuts.partition_point(|&cut| cut < offset);
            owners[piece(bytes.start)..piece(bytes.end)].fill(Some(index));
        }
        let mut lines = Self { text: String::new(), written: Vec::new(), regions: Vec::new() };
        let mut line = 1;
        for ((&start, &end), owner) in cuts.iter().tuple_windows().zip(owners) {
            let opened = owner.map(|region| &regions[region]);
            if let Some(Region { bytes, parent, connective: Some(sign) }) = opened
                && bytes.start == start
                && marks_operands
            {
                let neutral = sign == "&&";
                lines.push(
                    &format!("java.lang.Boolean.logicalOr({neutral}, {neutral})"),
                    line,
                    owner,
                );
                // javac can note the line of a sign at the start of the whole condition.
                lines.push(sign, line, *parent);
            }
            for (index, part) in text[start..end].split('\n').enumerate() {
                line += u32::from(index > 0);
                if !part.is_empty() || index > 0 {
                    lines.push(part, line, owner);
                }
            }
        }
        lines
    }

    fn push(&mut self, text: &str, written: u32, region: Option<usize>) {
        self.text.extend([text, "\n"]);
        self.written.push(written);
        self.regions.push(region);
    }
}

/// Turns the marks that a run has hit into the regions that ran. javac leaves no instruction on the
/// lines of some regions, such as `int x;`, and those ran if the region around them did.
pub fn complete_hits(hits: &mut [u8], regions: &[Region], is_marked: impl Fn(usize) -> bool) {
    let mut has_mark = (0..regions.len()).map(is_marked).collect_vec();
    for (index, region) in regions.iter().enumerate().rev() {
        if let Some(parent) = region.parent {
            hits[parent] |= hits[index];
            has_mark[parent] |= has_mark[index];
        }
    }
    for (index, region) in regions.iter().enumerate().filter(|(index, _)| !has_mark[*index]) {
        hits[index] = region.parent.map_or(0, |parent| hits[parent]);
    }
}
