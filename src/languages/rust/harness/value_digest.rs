//! Reads a value of any type into a digest, without a bound on the type and without running any
//! code of the subject's. Equal values give equal digests: no address or capacity goes in.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};
use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::marker::PhantomData;
use std::num::{ParseFloatError, ParseIntError, Saturating, Wrapping};
use std::ops::{Range, RangeFrom, RangeInclusive, RangeTo, RangeToInclusive};
use std::rc::Rc;
use std::sync::{Arc, Mutex, atomic};
use std::time::Duration;

/// A hash of all that a test could see of a value.
#[derive(Default)]
pub struct ValueDigest {
    hasher: DefaultHasher,
    /// The counted pointers that lead to the value being read, so that a cycle ends.
    path: Vec<usize>,
    /// How many parts were read.
    pub(crate) work: u64,
    /// Some part could not be read. All such parts look alike.
    pub(crate) is_partial: bool,
    /// Some part is a place, for which another with the same value could not stand in.
    pub(crate) has_identity: bool,
}

/// The judge writes this for the subject's structs and enums.
pub trait Digestible {
    fn read(&self, hash: &mut ValueDigest);

    fn read_public(&self, hash: &mut ValueDigest) {
        self.read(hash);
    }
}

/// Keeps step counters out of the items that the judge writes.
#[macro_export]
macro_rules! unmarked {
    ($item:item) => {
        $item
    };
}

/// Chosen for each concrete type, so that it also works inside generic functions.
trait MaybeDigestible {
    fn show(&self, hash: &mut ValueDigest, is_whole: bool);
}

impl<T: ?Sized> MaybeDigestible for T {
    default fn show(&self, hash: &mut ValueDigest, _: bool) {
        hash.is_partial = true;
    }
}

impl<T: ?Sized + Digestible> MaybeDigestible for T {
    fn show(&self, hash: &mut ValueDigest, is_whole: bool) {
        if is_whole { self.read(hash) } else { self.read_public(hash) }
    }
}

impl ValueDigest {
    pub fn see<T: ?Sized>(&mut self, value: &T) {
        value.show(self, true);
    }

    /// Of a struct, only the `pub` fields.
    pub(crate) fn see_public<T: ?Sized>(&mut self, value: &T) {
        value.show(self, false);
    }

    /// Never 0, which stands for no digest.
    #[inline(never)]
    pub(crate) fn digest(&self) -> u64 {
        self.hasher.finish().max(1)
    }

    #[inline(never)]
    fn number(&mut self, number: i128) {
        self.work += 1;
        number.hash(&mut self.hasher);
    }

    #[inline(never)]
    fn text(&mut self, text: &str) {
        self.work += 1 + text.len() as u64 / 64;
        text.hash(&mut self.hasher);
    }

    fn tagged<T: ?Sized>(&mut self, tag: &str, value: &T) {
        self.text(tag);
        self.see(value);
    }

    fn in_order(&mut self, items: impl ExactSizeIterator) {
        self.number(items.len() as i128);
        for item in items {
            self.work += 1;
            self.see(&item);
        }
    }

    fn in_any_order(&mut self, items: impl Iterator) {
        let (outer, mut sum) = (std::mem::take(&mut self.hasher), 0);
        for item in items {
            self.see(&item);
            sum += i128::from(std::mem::take(&mut self.hasher).finish());
        }
        self.hasher = outer;
        self.number(sum);
    }

    fn place<T: ?Sized>(&mut self, value: &T) {
        self.has_identity = true;
        self.see(value);
    }

    fn counted<T: ?Sized>(&mut self, value: &T) {
        let address = (&raw const *value).addr();
        if self.path.contains(&address) {
            return self.text("again");
        }
        self.path.push(address);
        self.place(value);
        self.path.pop();
    }
}

macro_rules! read {
    ($([$($parameters:tt)*] $type:ty => |$it:pat_param, $hash:pat_param| $body:expr;)*) => {$(
        impl<$($parameters)*> Digestible for $type {
            fn read(&self, $hash: &mut ValueDigest) {
                let $it = self;
                $body
            }
        }
    )*};
}

macro_rules! integers {
    ($($type:ty)*) => { read!($([] $type => |it, hash| hash.number(*it as i128);)*); };
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize bool char Ordering);

macro_rules! atomics {
    ($($type:ident)*) => {
        read!($([] atomic::$type => |it, hash| hash.place(&it.load(atomic::Ordering::Relaxed));)*);
    };
}
atomics!(AtomicBool AtomicI32 AtomicI64 AtomicIsize AtomicU8 AtomicU32 AtomicU64 AtomicUsize);

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        #[allow(non_snake_case)]
        impl<$first, $($rest),*> Digestible for ($first, $($rest),*) {
            fn read(&self, hash: &mut ValueDigest) {
                let ($first, $($rest),*) = self;
                hash.see($first);
                $(hash.see($rest);)*
            }
        }
        tuples!($($rest)*);
    };
}
tuples!(A B C D E F G H I J K L);

read! {
    [] () => |_, _| ();
    [T: ?Sized] PhantomData<T> => |_, _| ();
    // Any NaN equals any other, while the two zeros differ.
    [] f64 => |it, hash| hash.number(if it.is_nan() { -1 } else { it.to_bits().into() });
    [] f32 => |it, hash| hash.see(&f64::from(*it));
    [] str => |it, hash| hash.text(it);
    [] String => |it, hash| hash.text(it);
    [] Duration => |it, hash| hash.see(&it.as_nanos());
    [] ParseIntError => |it, hash| hash.text(&it.to_string());
    [] ParseFloatError => |it, hash| hash.text(&it.to_string());
    [T] Option<T> => |it, hash| match it {
        Some(value) => hash.tagged("Some", value),
        None => hash.text("None"),
    };
    [T, E] Result<T, E> => |it, hash| match it {
        Ok(value) => hash.tagged("Ok", value),
        Err(error) => hash.tagged("Err", error),
    };

    [T] [T] => |it, hash| hash.in_order(it.iter());
    [T, const N: usize] [T; N] => |it, hash| hash.see(it.as_slice());
    [T] Vec<T> => |it, hash| hash.see(it.as_slice());
    [T] VecDeque<T> => |it, hash| hash.in_order(it.iter());
    [T] LinkedList<T> => |it, hash| hash.in_order(it.iter());
    [T] BTreeSet<T> => |it, hash| hash.in_order(it.iter());
    [K, V] BTreeMap<K, V> => |it, hash| hash.in_order(it.iter());
    [T] BinaryHeap<T> => |it, hash| hash.in_any_order(it.iter());
    [T, S] HashSet<T, S> => |it, hash| hash.in_any_order(it.iter());
    [K, V, S] HashMap<K, V, S> => |it, hash| hash.in_any_order(it.iter());

    [T] Range<T> => |it, hash| hash.tagged("a..b", &(&it.start, &it.end));
    [T] RangeInclusive<T> => |it, hash| hash.tagged("a..=b", &(it.start(), it.end()));
    [T] RangeFrom<T> => |it, hash| hash.tagged("a..", &it.start);
    [T] RangeTo<T> => |it, hash| hash.tagged("..b", &it.end);
    [T] RangeToInclusive<T> => |it, hash| hash.tagged("..=b", &it.end);
    [T] Reverse<T> => |it, hash| hash.see(&it.0);
    [T] Saturating<T> => |it, hash| hash.see(&it.0);
    [T] Wrapping<T> => |it, hash| hash.see(&it.0);

    [T: ?Sized] &T => |it, hash| hash.see::<T>(it);
    [T: ?Sized] &mut T => |it, hash| hash.place::<T>(it);
    [T: ?Sized] Box<T> => |it, hash| hash.see::<T>(it);
    [T: ?Sized] Rc<T> => |it, hash| hash.counted::<T>(it);
    [T: ?Sized] Arc<T> => |it, hash| hash.counted::<T>(it);
    [T: ?Sized + ToOwned] Cow<'_, T> => |it, hash| match it {
        Cow::Borrowed(value) => hash.see(value),
        Cow::Owned(value) => hash.see(value),
    };
    // There is one thread, and it is here, so nothing writes to a cell meanwhile.
    [T: ?Sized] Cell<T> => |it, hash| hash.place(unsafe { &*it.as_ptr() });
    [T: ?Sized] RefCell<T> => |it, hash| hash.place(unsafe { &*it.as_ptr() });
    [T] OnceCell<T> => |it, hash| hash.place(&it.get());
    [T: ?Sized] Mutex<T> => |it, hash| match it.try_lock() {
        Ok(value) => hash.place::<T>(&value),
        Err(_) => hash.is_partial = true,
    };
}
