|hour: u32, minute: u32, elapsed: u32| -> String {
    const MINUTES_PER_DAY: u32 = 24 * 60;
    let start = hour * 60 + minute;
    let end = (start + elapsed) % MINUTES_PER_DAY;
    let new_hour = end / 60;
    let new_minute = end % 60;
    format!("{:02}:{:02}", new_hour, new_minute)
}
