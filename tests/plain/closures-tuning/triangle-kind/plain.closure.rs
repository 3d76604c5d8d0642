|a: i32, b: i32, c: i32| -> u8 {
    let is_triangle = a + b > c && a + c > b && b + c > a;
    if !is_triangle {
        return 0;
    }
    if a == b && b == c {
        return 3;
    }
    if a == b || b == c || a == c {
        return 2;
    }
    1
}
