//! Sorted, tab-separated text, searched where it lies in the binary.

/// The rows whose first column is `key`.
pub fn rows<const N: usize>(
    table: &'static str,
    key: &str,
) -> impl Iterator<Item = [&'static str; N]> {
    starting_with(table, key)
        .map(columns)
        .take_while(move |row| row.first() == Some(&key))
}

/// The rows that start with `prefix`.
///
/// The table is sorted, but its rows differ in length and there is no index of them. So the binary
/// search runs over its bytes, and at each byte compares the row that it falls in.
fn starting_with(table: &'static str, prefix: &str) -> impl Iterator<Item = &'static str> {
    let (mut low, mut high) = (0, table.len());
    while low < high {
        let middle = low.midpoint(high);
        if from_row_at(table, middle) < prefix {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    from_row_at(table, low)
        .lines()
        .take_while(move |row| row.starts_with(prefix))
}

/// The table from the start of the row that holds the byte at `offset`.
fn from_row_at(table: &str, offset: usize) -> &str {
    let before = table.as_bytes().get(..offset).unwrap_or_default();
    let start = match before.iter().rposition(|&byte| byte == b'\n') {
        Some(newline) => newline + 1,
        None => 0,
    };
    table.get(start..).unwrap_or_default()
}

pub fn columns<const N: usize>(row: &str) -> [&str; N] {
    let mut columns = row.split('\t');
    std::array::from_fn(|_| columns.next().unwrap_or_default())
}
