|bottles: u32, exchange_rate: u32| {
    let mut total = bottles;
    let mut empties = bottles;
    loop {
        if empties < exchange_rate {
            break;
        }
        let refilled = empties / exchange_rate;
        total = total + refilled;
        empties = empties % exchange_rate + refilled;
    }
    return total;
}
