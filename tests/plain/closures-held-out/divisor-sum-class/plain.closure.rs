|n: u32| {
    let divisor_sum: u32 = (1..n).filter(|divisor| n % divisor == 0).sum();
    if divisor_sum == n {
        "perfect"
    } else if divisor_sum > n {
        "abundant"
    } else {
        "deficient"
    }
}
