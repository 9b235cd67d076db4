//! Memory as one space of bytes: a history of writes over contents of which nothing is known.
//!
//! Safe code cannot tell where an object lies, so objects of known origin get fixed addresses, far
//! from any real pointer. Most questions of overlap then fold away.

use std::collections::HashMap;

use super::bit_vectors::{constant, number};
use super::circuit::{Bit, BitVector, BooleanCircuit};
use crate::referee::prover::instructions::Result;

/// The contents of memory at some point of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MemoryVersion(usize);

/// Memory as layers of writes over unknown contents.
#[derive(Default)]
pub struct SymbolicMemory {
    layers: Vec<SymbolicMemoryLayer>,
    known: HashMap<SymbolicMemoryLayer, MemoryVersion>,
    /// What has been read from each unknown layer, by address.
    seen: HashMap<MemoryVersion, Vec<(BitVector, BitVector)>>,
    reads: HashMap<BitVector, HashMap<MemoryVersion, BitVector>>,
    /// The constant that an address was derived from, with that constant's address.
    tables: HashMap<BitVector, (u64, std::rc::Rc<BitVector>)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum SymbolicMemoryLayer {
    Unknown(usize),
    Write { below: MemoryVersion, address: BitVector, byte: BitVector },
    Choice { when: Bit, then: MemoryVersion, otherwise: MemoryVersion },
}

/// An address, and the alignment that it is known to have.
pub type AlignedAddress<'a> = (&'a [Bit], u64);

/// The top byte of an object's address.
#[derive(Clone, Copy)]
pub enum MemoryRegion {
    Stack = 0x51,
    Arguments = 0x52,
    Constants = 0x53,
}

impl MemoryRegion {
    pub fn address(self, object: usize) -> u64 {
        (self as u64) << 56 | (object as u64) << 32
    }

    pub fn contains(self, circuit: &mut BooleanCircuit, address: &[Bit]) -> Bit {
        circuit.equal(&address[56..], &number(self as u128, 8))
    }
}

impl SymbolicMemory {
    pub fn unknown(&mut self) -> MemoryVersion {
        self.layer(SymbolicMemoryLayer::Unknown(self.layers.len()))
    }

    /// The memory that is `a` where `when` is set, and else `b`.
    pub fn choose(&mut self, when: Bit, a: MemoryVersion, b: MemoryVersion) -> MemoryVersion {
        if a == b {
            a
        } else {
            self.layer(SymbolicMemoryLayer::Choice { when, then: a, otherwise: b })
        }
    }

    pub fn add_table(&mut self, address: u64, data: BitVector) {
        self.tables.insert(number(address.into(), 64), (address, data.into()));
    }

    /// Notes that `derived` points into whatever `base` does.
    pub fn derive(&mut self, base: &[Bit], derived: &[Bit]) {
        if let Some(table) = self.tables.get(base).cloned() {
            self.tables.entry(derived.to_vec()).or_insert(table);
        }
    }

    pub fn store(
        &mut self,
        circuit: &mut BooleanCircuit,
        mut state: MemoryVersion,
        access: AlignedAddress,
        value: &[Bit],
    ) -> MemoryVersion {
        for (offset, byte) in value.chunks(8).enumerate() {
            let address = byte_address(circuit, access, offset);
            state = self.layer(SymbolicMemoryLayer::Write {
                below: state,
                address,
                byte: byte.to_vec(),
            });
        }
        state
    }

    pub fn load(
        &mut self,
        circuit: &mut BooleanCircuit,
        state: MemoryVersion,
        access: AlignedAddress,
        bits: usize,
    ) -> Result<BitVector> {
        let table = self.tables.get(access.0).cloned();
        let mut value = Vec::with_capacity(bits);
        for offset in 0..bits / 8 {
            let address = byte_address(circuit, access, offset);
            let (start, data) = table.as_ref().map_or((0, &[][..]), |(at, data)| (*at, data));
            let place = constant(&address).map(|at| (at as u64).wrapping_sub(start) as usize);
            if let Some(byte) = place.and_then(|place| data.chunks(8).nth(place)) {
                value.extend(byte);
                continue;
            }
            let mut byte = self.read(circuit, state, &address)?;
            for (at, entry) in (start..).zip(data.chunks(8)) {
                circuit.spend(64)?;
                let here = circuit.equal(&address, &number(at.into(), 64));
                byte = circuit.select(here, entry, &byte);
            }
            value.extend(byte);
        }
        Ok(value)
    }

    /// One byte. The history can be long, so this keeps a stack of its own.
    pub fn read(
        &mut self,
        circuit: &mut BooleanCircuit,
        state: MemoryVersion,
        address: &[Bit],
    ) -> Result<BitVector> {
        let bytes = self.reads.entry(address.to_vec()).or_default();
        let mut open = vec![state];
        while let Some(&top) = open.last() {
            circuit.spend(8)?;
            if bytes.contains_key(&top) {
                open.pop();
                continue;
            }
            let byte = match &self.layers[top.0] {
                SymbolicMemoryLayer::Unknown(_) => {
                    let seen = self.seen.entry(top).or_default();
                    let mut byte = circuit.inputs(8);
                    for (earlier, content) in seen.iter() {
                        let same = circuit.equal(address, earlier);
                        byte = circuit.select(same, content, &byte);
                    }
                    seen.push((address.to_vec(), byte.clone()));
                    byte
                }
                SymbolicMemoryLayer::Write { below, address: written, byte } => {
                    match (circuit.equal(address, written), bytes.get(below)) {
                        (Bit::TRUE, _) => byte.clone(),
                        (same, Some(older)) => circuit.select(same, byte, older),
                        (_, None) => {
                            open.push(*below);
                            continue;
                        }
                    }
                }
                SymbolicMemoryLayer::Choice { when, then, otherwise } => {
                    let (Some(a), Some(b)) = (bytes.get(then), bytes.get(otherwise)) else {
                        open.extend([then, otherwise]);
                        continue;
                    };
                    circuit.select(*when, a, b)
                }
            };
            bytes.insert(top, byte);
        }
        Ok(bytes[&state].clone())
    }

    fn layer(&mut self, layer: SymbolicMemoryLayer) -> MemoryVersion {
        *self.known.entry(layer).or_insert_with_key(|layer| {
            self.layers.push(layer.clone());
            MemoryVersion(self.layers.len() - 1)
        })
    }
}

/// A valid run's accesses are aligned, so clearing the low bits changes none of them. It shows at
/// once that the first byte of one element is never the second of another.
fn byte_address(circuit: &mut BooleanCircuit, access: AlignedAddress, offset: usize) -> BitVector {
    let (address, align) = access;
    let mut aligned = address.to_vec();
    aligned.iter_mut().take(align.trailing_zeros().min(4) as usize).for_each(|b| *b = Bit::FALSE);
    circuit.add(&aligned, &number(offset as u128, address.len()))
}
