macro_rules! get {
    ($t:ty) => {{
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        line.trim().parse::<$t>().unwrap()
    }};
    ($($t:ty),*) => {{
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        let mut iter = line.split_whitespace();
        ($(iter.next().unwrap().parse::<$t>().unwrap(),)*)
    }};
}

#[derive(Debug, Clone, Copy)]
struct Film {
    start: u64,
    end: u64,
}

fn main() {
    let n = get!(usize);
    let mut films = vec![];
    for _ in 0..n {
        let (s, len) = get!(u64, u64);
        films.push(Film { start: s, end: s + len });
    }
    films.sort_by_key(|f| f.end);

    let mut now = 0;
    let mut cnt = 0;
    for f in &films {
        if f.start >= now {
            now = f.end;
            cnt += 1;
        }
    }
    println!("{} {}", cnt, now);
}
