//! Dates in any usual form. Whether `3/4/2025` is in March or in April is never guessed.

use jiff::civil::Date;
use serde::Deserialize;

use crate::error::{Fault, Result};

/// Whether a date such as `3/4/2025` gives its day or its month first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Day, month, year
    Dmy,
    /// Month, day, year
    Mdy,
}

/// How each month's name begins, in English and in Spanish.
const MONTHS: [&str; 12] = [
    "jan ene", "feb", "mar", "apr abr", "may", "jun", "jul", "aug ago", "sep set", "oct", "nov",
    "dec dic",
];

/// Whether a text is a date in either order.
pub(crate) fn is_date(text: &str) -> bool {
    readings(text).iter().any(Option::is_some)
}

/// What a text means if days come first, and if months do. The two agree where its form tells.
fn readings(text: &str) -> [Option<Date>; 2] {
    let lowered = text.to_lowercase();
    // A time of day starts at the number before the first colon.
    let day = lowered.split_once(':').map_or(&*lowered, |(before, _)| {
        before.trim_end_matches(|letter: char| letter.is_ascii_digit())
    });
    let digits: Vec<_> = day
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|piece| !piece.is_empty())
        .collect();
    let numbers: Vec<i32> = digits.iter().map(|number| number.parse().unwrap_or(-1)).collect();
    let is_month = |month: &usize, word: &str| {
        word != "martes" && MONTHS[*month].split(' ').any(|start| word.starts_with(start))
    };
    let named = day
        .rsplit(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .find_map(|word| (0..12).find(|month| is_month(month, word)));
    let date = |year: i32, month: i32, day: i32| {
        let year = if (0..100).contains(&year) {
            year + if year < 70 { 2000 } else { 1900 }
        } else {
            year
        };
        Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?)
            .ok()
            .filter(|date| date.year() >= 1900)
    };
    match (
        &numbers[..],
        named.map(|month| month as i32 + 1),
        digits.first().map_or(0, |first| first.len()),
    ) {
        (&[year, day], Some(month), 4)
        | (&[day, year], Some(month), _)
        | (&[year, month, day], None, 4) => [date(year, month, day); 2],
        (&[first, second, year], None, _) => [date(year, second, first), date(year, first, second)],
        (&[packed], None, 8) => [date(packed / 10_000, packed / 100 % 100, packed % 100); 2],
        _ if is_timestamp(text) => [of_timestamp(text); 2],
        // A spreadsheet's count of days.
        (&[days @ 20_000..=80_000] | &[days @ 20_000..=80_000, _], None, 5) => {
            [jiff::civil::date(1899, 12, 30).checked_add(jiff::Span::new().days(days)).ok(); 2]
        }
        _ => [None; 2],
    }
}

/// Whether a text counts the seconds or the milliseconds since 1970, as apps do.
pub(crate) fn is_timestamp(text: &str) -> bool {
    matches!(text.len(), 10 | 13)
        && text.starts_with('1')
        && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn of_timestamp(text: &str) -> Option<Date> {
    let moment = jiff::Timestamp::from_second(text[..10].parse().ok()?).ok()?;
    Some(jiff::tz::Offset::UTC.to_datetime(moment).date())
}

/// The order that a file's dates are in: the one that its telling dates have, if they agree.
pub(crate) fn settle<'a>(dates: impl Iterator<Item = &'a str>) -> Result<Order> {
    let mut told = [false; 2];
    let mut doubtful = None;
    for text in dates.collect::<std::collections::BTreeSet<_>>() {
        match readings(text) {
            [Some(a), Some(b)] if a != b => doubtful = doubtful.or(Some(text)),
            [Some(_), None] => told[0] = true,
            [None, Some(_)] => told[1] = true,
            _ => {}
        }
        if told == [true; 2] {
            return Err(Fault::DateOrder { text: doubtful.unwrap_or(text).to_owned() }.into());
        }
    }
    match (told, doubtful) {
        ([false, false], Some(text)) => Err(Fault::DateOrder { text: text.to_owned() }.into()),
        ([false, true], _) => Ok(Order::Mdy),
        _ => Ok(Order::Dmy),
    }
}

pub(crate) fn read(text: &str, order: Order) -> Result<Date> {
    readings(text)[order as usize].ok_or_else(|| Fault::BadDate { text: text.to_owned() }.into())
}

/// One date, which must tell its own order.
pub fn read_alone(text: &str) -> Result<Date> {
    read(text, settle([text].into_iter()).map_err(|_| Fault::BadDate { text: text.to_owned() })?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_day_in_every_usual_form() {
        for text in [
            "2025-03-18",
            "2025/3/18",
            "2025-03-18T19:30:00Z",
            "3/18/25",
            "18.03.2025 7:30 pm",
            "18-Mar-25",
            "20250318",
            "45734",
            "1742300000",
            "1742300000000",
            "Tue, March 18th, 2025",
            "martes, 18 de marzo de 2025",
        ] {
            assert_eq!(read_alone(text), Ok(jiff::civil::date(2025, 3, 18)), "{text}");
        }
        assert!(
            ["3/4/2025", "31/2/2025", "soon", "18 March"]
                .iter()
                .all(|text| read_alone(text).is_err())
        );
    }

    #[test]
    fn the_whole_file_settles_the_order_or_nothing_does() {
        let order = |dates: &[&str]| settle(dates.iter().copied()).ok();
        assert_eq!(
            [order(&["3/4/25", "3/14/25"]), order(&["3/4/25", "14/3/25"])],
            [Some(Order::Mdy), Some(Order::Dmy)]
        );
        assert_eq!(
            [order(&["3/4/25", "2025-03-14"]), order(&["3/14/25", "14/3/25"])],
            [None, None]
        );
    }
}
