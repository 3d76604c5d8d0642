|deposit: f64, percent: f64, target: f64| -> u32 {
    let growth_factor = 1.0 + percent / 100.0;
    let mut balance = deposit;
    let mut years = 0_u32;
    while balance < target {
        balance = balance * growth_factor;
        years += 1;
    }
    years
}
