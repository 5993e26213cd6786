//! One call of the method: its arguments, its time and its answer.

use super::nodes;
use super::wire::{Decode, Encode, misfit};

pub struct Case<'a> {
    request: &'a [u8],
    reply: &'a mut Vec<u8>,
    /// For a void method, the argument that holds the answer after the call.
    changed: Option<Box<dyn Encode>>,
}

impl<'a> Case<'a> {
    pub(super) fn new(request: &'a [u8], reply: &'a mut Vec<u8>) -> Self {
        nodes::forget_input();
        Self { request, reply, changed: None }
    }

    pub fn argument<T: Decode>(&mut self) -> T {
        T::decode(&mut self.request)
    }

    /// The argument that a void method changes.
    pub fn changed_argument<T: Decode>(&mut self) -> T {
        let Some((argument, view)) = self.argument::<T>().lend() else {
            misfit("it owns the argument that it must change. Take that by `&mut`".into())
        };
        self.changed = Some(view);
        argument
    }

    pub fn answer<T: Encode>(&mut self, solve: impl FnOnce() -> T) {
        let start = self.start();
        let answer = solve();
        self.finish(start, &answer);
    }

    fn start(&self) -> i64 {
        if !self.request.is_empty() {
            misfit("it has fewer parameters than the problem".into());
        }
        cpu_micros()
    }

    fn finish(&mut self, start: i64, returned: &dyn Encode) {
        self.reply[1..5].copy_from_slice(&((cpu_micros() - start) as u32).to_le_bytes());
        match self.changed.take() {
            Some(argument) => {
                // A graph that was changed in place rightly has the input's nodes.
                nodes::forget_input();
                argument.encode(self.reply);
            }
            None => returned.encode(self.reply),
        }
    }

    /// With no manifest to ask, a void method changes the first argument that it takes by `&mut`.
    fn inferred_argument<T: Decode>(&mut self, is_void: bool) -> T {
        match is_void && T::IS_MUTABLE_BORROW && self.changed.is_none() {
            true => self.changed_argument(),
            false => self.argument(),
        }
    }
}

/// A function of up to eight parameters, whose own type says how to call it.
pub trait Method<Parameters> {
    fn answer(self, case: &mut Case);
}

macro_rules! methods {
    () => {};
    ($($kind:ident $name:ident),+) => {
        impl<M: FnOnce($($kind),+) -> R, R: Encode, $($kind: Decode),+> Method<($($kind,)+)> for M {
            fn answer(self, case: &mut Case) {
                $(let $name: $kind = case.inferred_argument(R::is_void());)+
                case.answer(|| self($($name),+));
            }
        }
        methods!(@fewer $($kind $name),+);
    };
    (@fewer $first:ident $dropped:ident $(, $kind:ident $name:ident)*) => {
        methods!($($kind $name),*);
    };
}
methods!(A a, B b, C c, D d, E e, F f, G g, H h);

fn cpu_micros() -> i64 {
    use std::ffi::{c_int, c_long};
    unsafe extern "C" {
        safe fn clock_gettime(clock: c_int, time: &mut [c_long; 2]) -> c_int;
    }
    let process_cpu_clock = if cfg!(target_os = "macos") { 12 } else { 2 };
    let mut time: [c_long; 2] = [0; 2];
    clock_gettime(process_cpu_clock, &mut time);
    let [seconds, nanos] = time.map(|part| part as i128);
    (seconds * 1_000_000 + nanos / 1000) as i64
}
