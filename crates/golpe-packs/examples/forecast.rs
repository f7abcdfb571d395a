//! Forecasts many moves under gen9's full rules, for `conformance/check-calculator.js`.
//!
//! Each line of the input is a case in JSON. Each line of the output is its rolls, or why it is refused.

#[path = "../tests/battles/calculator/case.rs"]
mod case;

use serde_json::json;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        match case::forecast(&serde_json::from_str(&line?)?) {
            Ok(forecast) => println!("{}", json!({ "rolls": forecast.rolls() })),
            Err(error) => println!("{}", json!({ "error": error.to_string() })),
        }
    }
    Ok(())
}
