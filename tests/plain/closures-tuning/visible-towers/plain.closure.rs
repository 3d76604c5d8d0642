|heights: Vec<u32>| -> Vec<u32> {
    let mut visible = Vec::new();
    let mut tallest = 0;
    for &height in heights.iter() {
        if height > tallest {
            visible.push(height);
            tallest = height;
        }
    }
    visible
}
