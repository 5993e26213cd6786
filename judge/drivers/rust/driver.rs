//! Feeds cases to a Rust solution. docs/code.md has the protocol.
//!
//! It is built as a crate of its own for a learner's file, and into the judge for the references.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet, LinkedList, VecDeque};
use std::fs::File;
use std::hash::{BuildHasher, Hash};
use std::io::{self, BufReader, Read, Write};
use std::os::fd::FromRawFd;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::rc::Rc;
use std::sync::Mutex;

pub const END_OF_CASE: &[u8] = b"\0end of case\0";
pub const HEADER_BYTES: usize = 9;

pub struct Case<'a> {
    request: &'a [u8],
    reply: &'a mut Vec<u8>,
}

impl Case<'_> {
    pub fn argument<T: Decode>(&mut self) -> T {
        T::decode(&mut self.request)
    }

    pub fn answer<T: Encode>(&mut self, solve: impl FnOnce() -> T) {
        let start = cpu_micros();
        let answer = solve();
        self.reply[1..5].copy_from_slice(&((cpu_micros() - start) as u32).to_le_bytes());
        answer.encode(self.reply);
    }
}

pub fn serve(call: fn(&mut Case)) -> ! {
    let settings = std::env::var("JUDGE_DRIVER").unwrap_or_default();
    let settings: Vec<usize> = settings.split(' ').flat_map(str::parse).collect();
    let [requests, replies, prints, stack_bytes] = settings[..] else {
        eprintln!("only the judge can start this");
        std::process::exit(2);
    };
    // SAFETY: the judge opened these three for us, and nothing else here uses them.
    let pipes = [requests, replies, prints].map(|fd| unsafe { File::from_raw_fd(fd as i32) });
    panic::set_hook(Box::new(remember_panic));
    let thread = std::thread::Builder::new().name("solution".into()).stack_size(stack_bytes);
    let ended = thread.spawn(move || answer_all(call, pipes)).map(|thread| thread.join());
    if let Err(error) = ended {
        eprintln!("cannot start a thread: {error}");
    }
    std::process::exit(1)
}

fn answer_all(
    call: fn(&mut Case),
    [requests, mut replies, mut prints]: [File; 3],
) -> io::Result<()> {
    replies.write_all(b"S\0\0\0\0\0\0\0\0")?;
    let mut requests = BufReader::with_capacity(1 << 16, requests);
    let (mut request, mut reply): (Vec<u8>, Vec<u8>) = (Vec::new(), vec![0; HEADER_BYTES]);
    reply[0] = b'R';
    loop {
        let length = u32::try_from(reply.len() - HEADER_BYTES).unwrap_or(u32::MAX);
        reply[5..HEADER_BYTES].copy_from_slice(&length.to_le_bytes());
        let _ = io::stdout().flush();
        prints.write_all(END_OF_CASE)?;
        replies.write_all(&reply)?;

        let mut length = [0; 4];
        requests.read_exact(&mut length)?;
        request.resize(u32::from_le_bytes(length) as usize, 0);
        requests.read_exact(&mut request)?;
        reply.clear();
        reply.extend(b"A\0\0\0\0\0\0\0\0");
        let mut case = Case { request: &request, reply: &mut reply };
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| call(&mut case)));
        let message = FIRST_PANIC.lock().ok().and_then(|mut first| first.take());
        if outcome.is_err() {
            reply.truncate(HEADER_BYTES);
            reply[0] = b'E';
            reply.extend(message.as_deref().unwrap_or("panicked").as_bytes());
        }
    }
}

static FIRST_PANIC: Mutex<Option<String>> = Mutex::new(None);

fn remember_panic(info: &PanicHookInfo) {
    let payload = info.payload();
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
    let place = info.location().map(|at| format!("{}:{}", at.file(), at.line()));
    let mut place = place.unwrap_or_default();
    // An absolute path is inside std. Finding the learner's line from there is slow.
    if place.starts_with('/') && std::env::var_os("JUDGE_HASTY").is_none() {
        let trace = std::backtrace::Backtrace::force_capture().to_string();
        let frame = trace.split(['/', '\n', ' ']).find(|part| part.starts_with("__solution__.rs:"));
        place = frame.and_then(|frame| frame.rsplit_once(':')).map_or(place, |(at, _)| at.into());
    }
    if let Ok(mut first) = FIRST_PANIC.lock() {
        first.get_or_insert(format!("{place}: panicked: {text}"));
    }
}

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

pub trait Decode {
    fn decode(bytes: &mut &[u8]) -> Self;
}

pub trait Encode {
    fn encode(&self, out: &mut Vec<u8>);
}

/// Skips the tag, and gives the `N` bytes after it.
#[inline]
fn fixed<const N: usize>(bytes: &mut &[u8]) -> [u8; N] {
    let (field, rest) =
        bytes[1..].split_first_chunk().expect("the signature differs from the problem's");
    *bytes = rest;
    *field
}

#[inline]
fn header(tag: u8, length: usize, out: &mut Vec<u8>) {
    out.push(tag);
    out.extend_from_slice(&(length as u32).to_le_bytes());
}

fn decode_items<T: Decode, C: FromIterator<T>>(bytes: &mut &[u8]) -> C {
    (0..u32::from_le_bytes(fixed(bytes))).map(|_| T::decode(bytes)).collect()
}

macro_rules! integers {
    ($($kind:ty),+) => {$(
        impl Decode for $kind {
            fn decode(bytes: &mut &[u8]) -> Self {
                i64::from_le_bytes(fixed(bytes)) as Self
            }
        }
        impl Encode for $kind {
            fn encode(&self, out: &mut Vec<u8>) {
                out.push(b'i');
                out.extend_from_slice(&(*self as i64).to_le_bytes());
            }
        }
    )+};
}
integers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

macro_rules! collections {
    ($($kind:ty: [$($bound:tt)*] [$($more:tt)*]),+) => {$(
        impl<T: Decode $($bound)*, $($more)*> Decode for $kind {
            fn decode(bytes: &mut &[u8]) -> Self {
                decode_items::<T, _>(bytes)
            }
        }
        impl<T: Encode, $($more)*> Encode for $kind {
            fn encode(&self, out: &mut Vec<u8>) {
                header(b'l', self.len(), out);
                self.iter().for_each(|item| item.encode(out));
            }
        }
    )+};
}
collections!(
    Vec<T>: [] [], VecDeque<T>: [] [], LinkedList<T>: [] [], BTreeSet<T>: [+ Ord] [],
    HashSet<T, S>: [+ Eq + Hash] [S: BuildHasher + Default]
);

impl Decode for bool {
    fn decode(bytes: &mut &[u8]) -> Self {
        bytes.split_off_first() == Some(&b't')
    }
}

impl Encode for bool {
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(if *self { b't' } else { b'f' });
    }
}

impl Decode for String {
    fn decode(bytes: &mut &[u8]) -> Self {
        let length = u32::from_le_bytes(fixed(bytes)) as usize;
        let text = bytes.split_off(..length).and_then(|text| std::str::from_utf8(text).ok());
        text.expect("the signature differs from the problem's").to_string()
    }
}

impl Encode for str {
    fn encode(&self, out: &mut Vec<u8>) {
        header(b's', self.len(), out);
        out.extend_from_slice(self.as_bytes());
    }
}

impl Encode for String {
    fn encode(&self, out: &mut Vec<u8>) {
        self.as_str().encode(out);
    }
}

impl<T: Encode + ?Sized> Encode for &T {
    fn encode(&self, out: &mut Vec<u8>) {
        (**self).encode(out);
    }
}

// A borrowed argument is leaked. If that fills the memory, the judge starts a fresh process.
macro_rules! borrowed {
    ($($kind:ty),+) => {$(
        impl<T: Decode> Decode for $kind {
            fn decode(bytes: &mut &[u8]) -> Self {
                Box::leak(Box::new(T::decode(bytes)))
            }
        }
    )+};
}
borrowed!(&'static T, &'static mut T);

impl Decode for &'static str {
    fn decode(bytes: &mut &[u8]) -> Self {
        String::decode(bytes).leak()
    }
}

impl<T: Decode> Decode for &'static [T] {
    fn decode(bytes: &mut &[u8]) -> Self {
        Vec::decode(bytes).leak()
    }
}

pub type Link<T> = Option<Rc<RefCell<T>>>;

/// The learner's file may bring its own `TreeNode`, so the driver knows only this much of it.
pub trait Node: Sized {
    fn leaf(value: i32) -> Self;
    fn parts(&mut self) -> (i32, [&mut Link<Self>; 2]);
}

#[macro_export]
macro_rules! tree_node {
    ($trait:path, $node:ty) => {
        impl $trait for $node {
            fn leaf(val: i32) -> Self {
                Self { val, left: None, right: None }
            }
            fn parts(
                &mut self,
            ) -> (i32, [&mut Option<::std::rc::Rc<::std::cell::RefCell<Self>>>; 2]) {
                (self.val, [&mut self.left, &mut self.right])
            }
        }
    };
}

impl<T: Node> Decode for Link<T> {
    fn decode(bytes: &mut &[u8]) -> Self {
        let mut nodes: Vec<Rc<RefCell<T>>> = Vec::new();
        for index in 0..u32::from_le_bytes(fixed(bytes)) as usize {
            if bytes[0] == b'n' {
                fixed::<0>(bytes);
                continue;
            }
            let node = Rc::new(RefCell::new(T::leaf(i32::decode(bytes))));
            if let Some(slot) = index.checked_sub(1) {
                *nodes[slot / 2].borrow_mut().parts().1[slot % 2] = Some(node.clone());
            }
            nodes.push(node);
        }
        nodes.into_iter().next()
    }
}

impl<T: Node> Encode for Link<T> {
    fn encode(&self, out: &mut Vec<u8>) {
        let (mut slots, mut next): (Vec<Self>, usize) = (vec![self.clone()], 0);
        while let Some(slot) = slots.get(next).cloned() {
            if let Some(node) = slot {
                slots.extend(node.borrow_mut().parts().1.map(|child| child.clone()));
            }
            next += 1;
        }
        slots.truncate(slots.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        header(b'l', slots.len(), out);
        for slot in slots {
            match slot {
                Some(node) => node.borrow_mut().parts().0.encode(out),
                None => out.push(b'n'),
            }
        }
    }
}
