|number: u64| -> u32 {
    let mut current = number;
    let mut steps = 0;
    while current >= 10 {
        let mut product = 1;
        while current > 0 {
            product *= current % 10;
            current /= 10;
        }
        current = product;
        steps += 1;
    }
    steps
}
