use std::io::{self, BufRead, BufReader, BufWriter, Write};

fn check(s: &[u8]) -> Option<usize> {
    let mut stack: Vec<u8> = Vec::new();
    let mut best = 0;
    for &b in s {
        if b == b'(' || b == b'[' {
            stack.push(b);
            best = best.max(stack.len());
        } else {
            let top = stack.pop()?;
            if (b == b')' && top != b'(') || (b == b']' && top != b'[') {
                return None;
            }
        }
    }
    if stack.is_empty() { Some(best) } else { None }
}

fn solve<R: BufRead, W: Write>(reader: &mut R, writer: &mut W) {
    let mut first = String::new();
    reader.read_line(&mut first).unwrap();
    let t = first.trim().parse::<usize>().unwrap();
    for case in 1..=t {
        let mut s = String::new();
        reader.read_line(&mut s).unwrap();
        match check(s.trim_end().as_bytes()) {
            Some(depth) => writeln!(writer, "Case #{}: {}", case, depth).unwrap(),
            None => writeln!(writer, "Case #{}: broken", case).unwrap(),
        }
    }
}

fn main() {
    let mut reader = BufReader::new(io::stdin().lock());
    let mut writer = BufWriter::new(io::stdout().lock());
    solve(&mut reader, &mut writer);
    writer.flush().unwrap();
}
