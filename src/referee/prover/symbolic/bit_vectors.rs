//! Wrapping arithmetic on words. Two operands always have the same width.

use super::circuit::{Bit, BitVector, BooleanCircuit};

pub fn number(value: u128, bits: usize) -> BitVector {
    (0..bits).map(|bit| Bit::from_bool(bit < 128 && value >> bit & 1 == 1)).collect()
}

pub fn constant(word: &[Bit]) -> Option<u128> {
    word.iter().rev().try_fold(0, |value, bit| Some(value << 1 | u128::from(bit.constant()?)))
}

pub fn sign(word: &[Bit]) -> Bit {
    word.last().copied().unwrap_or(Bit::FALSE)
}

pub fn resize(word: &[Bit], bits: usize, signed: bool) -> BitVector {
    let fill = if signed { sign(word) } else { Bit::FALSE };
    (0..bits).map(|bit| word.get(bit).copied().unwrap_or(fill)).collect()
}

pub fn invert(word: &[Bit]) -> BitVector {
    word.iter().map(|&bit| !bit).collect()
}

/// The width without leading bits that are known to be zero.
fn significant(word: &[Bit]) -> usize {
    word.iter().rposition(|&bit| bit != Bit::FALSE).map_or(0, |last| last + 1)
}

impl BooleanCircuit {
    pub fn inputs(&mut self, bits: usize) -> BitVector {
        (0..bits).map(|bit| self.input(bits >= 32 && bit >= 5)).collect()
    }

    pub fn bitwise(
        &mut self,
        a: &[Bit],
        b: &[Bit],
        gate: fn(&mut Self, Bit, Bit) -> Bit,
    ) -> BitVector {
        a.iter().zip(b).map(|(&a, &b)| gate(self, a, b)).collect()
    }

    pub fn select(&mut self, when: Bit, then: &[Bit], otherwise: &[Bit]) -> BitVector {
        then.iter().zip(otherwise).map(|(&a, &b)| self.choose(when, a, b)).collect()
    }

    pub fn equal(&mut self, a: &[Bit], b: &[Bit]) -> Bit {
        if a.len() != b.len() || a.iter().zip(b).any(|(&a, &b)| a == !b) {
            return Bit::FALSE;
        }
        // From the top, so that neighbouring addresses share most of their gates.
        a.iter().zip(b).rev().fold(Bit::TRUE, |equal, (&a, &b)| {
            let differ = self.xor(a, b);
            self.and(equal, !differ)
        })
    }

    pub fn is_zero(&mut self, word: &[Bit]) -> Bit {
        self.equal(word, &number(0, word.len()))
    }

    pub fn less(&mut self, a: &[Bit], b: &[Bit], signed: bool) -> Bit {
        let mut less = Bit::FALSE;
        for (place, (&x, &y)) in a.iter().zip(b).enumerate() {
            let differ = self.xor(x, y);
            let (x, y) = if signed && place + 1 == a.len() { (y, x) } else { (x, y) };
            // Where the bits differ, either tells which is less. A constant makes the gate simpler.
            let here = if x.constant().is_some() { !x } else { y };
            less = self.choose(differ, here, less);
        }
        less
    }

    /// The sum, and the carry out of it.
    fn add_carrying(&mut self, a: &[Bit], b: &[Bit], mut carry: Bit) -> (BitVector, Bit) {
        let mut sum = Vec::with_capacity(a.len());
        for (&a, &b) in a.iter().zip(b) {
            let differ = self.xor(a, b);
            sum.push(self.xor(differ, carry));
            carry = self.choose(differ, carry, a.min(b));
        }
        (sum, carry)
    }

    pub fn add(&mut self, a: &[Bit], b: &[Bit]) -> BitVector {
        self.add_carrying(a, b, Bit::FALSE).0
    }

    pub fn subtract(&mut self, a: &[Bit], b: &[Bit]) -> BitVector {
        self.add_carrying(a, &invert(b), Bit::TRUE).0
    }

    fn negate_if(&mut self, when: Bit, word: &[Bit]) -> BitVector {
        let negated = self.subtract(&number(0, word.len()), word);
        self.select(when, &negated, word)
    }

    pub fn magnitude(&mut self, word: &[Bit]) -> BitVector {
        self.negate_if(sign(word), word)
    }

    pub fn multiply(&mut self, a: &[Bit], b: &[Bit]) -> BitVector {
        // One order for both ways of writing a product, with any constant on the right.
        let rank = |word: &[Bit]| (constant(word).is_none(), word.to_vec());
        let (a, b) = if rank(a) < rank(b) { (b, a) } else { (a, b) };
        // A small negative factor is mostly ones, each of which would cost an adder.
        let negative = Bit::from_bool(constant(b).is_some() && sign(b) == Bit::TRUE);
        let b = self.negate_if(negative, b);
        let mut product = number(0, a.len());
        for (shift, &bit) in b.iter().enumerate().filter(|(_, bit)| **bit != Bit::FALSE) {
            let row: BitVector = a[..a.len() - shift].iter().map(|&a| self.and(a, bit)).collect();
            let upper = self.add(&product[shift..], &row);
            product[shift..].copy_from_slice(&upper);
        }
        self.negate_if(negative, &product)
    }

    /// Quotient and remainder by long division. Rust checks for a zero divisor before it divides.
    pub fn divide(&mut self, a: &[Bit], b: &[Bit], signed: bool) -> (BitVector, BitVector) {
        if signed {
            let (dividend, divisor) = (self.magnitude(a), self.magnitude(b));
            let (quotient, remainder) = self.divide(&dividend, &divisor, false);
            let signs_differ = self.xor(sign(a), sign(b));
            return (self.negate_if(signs_differ, &quotient), self.negate_if(sign(a), &remainder));
        }
        let width = significant(b);
        if constant(b).is_some_and(u128::is_power_of_two) {
            let (low, high) = a.split_at(width - 1);
            return (resize(high, a.len(), false), resize(low, a.len(), false));
        }
        let divisor = invert(&resize(b, width + 1, false));
        let (mut quotient, mut remainder) = (number(0, a.len()), number(0, width));
        for place in (0..a.len()).rev() {
            remainder.insert(0, a[place]);
            let (reduced, fits) = self.add_carrying(&remainder, &divisor, Bit::TRUE);
            remainder = self.select(fits, &reduced[..width], &remainder);
            quotient[place] = fits;
        }
        (quotient, resize(&remainder, a.len(), false))
    }

    /// Shifts towards the least significant bit. Bits of `amount` that count past the width are
    /// ignored: Rust checks or masks them before it shifts.
    pub fn shift_down(&mut self, word: &[Bit], amount: &[Bit], fill: Bit) -> BitVector {
        let mut word = word.to_vec();
        let stages = word.len().next_power_of_two().ilog2() as usize;
        for (stage, &bit) in amount.iter().take(stages).enumerate() {
            let moved = (0..word.len()).map(|at| word.get(at + (1 << stage)).copied());
            let moved: BitVector = moved.map(|bit| bit.unwrap_or(fill)).collect();
            word = self.select(bit, &moved, &word);
        }
        word
    }

    pub fn shift_up(&mut self, word: &[Bit], amount: &[Bit]) -> BitVector {
        let reversed: BitVector = word.iter().rev().copied().collect();
        self.shift_down(&reversed, amount, Bit::FALSE).into_iter().rev().collect()
    }

    pub fn count_ones(&mut self, word: &[Bit]) -> BitVector {
        let zero = number(0, word.len().min(8));
        let count = word.iter().fold(zero.clone(), |n, &bit| self.add_carrying(&n, &zero, bit).0);
        resize(&count, word.len(), false)
    }

    pub fn trailing_zeros(&mut self, word: &[Bit]) -> BitVector {
        let count = |zeros: usize| number(zeros as u128, word.len());
        let places = word.iter().enumerate().rev();
        places.fold(count(word.len()), |zeros, (at, &bit)| self.select(bit, &count(at), &zeros))
    }
}
