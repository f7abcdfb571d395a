use super::Words;

impl Words {
    /// A number with exactly so many decimals.
    pub fn decimal(self, number: f64, decimals: usize) -> String {
        self.pointed(format!("{number:.decimals$}"))
    }

    /// A number with up to three decimals, such as a multiplier.
    pub fn short(self, number: f64) -> String {
        self.pointed(((number * 1000.0).round() / 1000.0).to_string())
    }

    /// A chance in percent. What is not certain never shows as 0 or 100.
    pub fn percent(self, chance: f64, decimals: usize) -> String {
        let percent = 100.0 * chance;
        let least = 0.1_f64.powi(decimals as i32);
        let (bound, shown) = if percent > 1e-9 && percent < least / 2.0 {
            ("<", least)
        } else if percent < 100.0 - 1e-9 && percent >= 100.0 - least / 2.0 {
            (">", 100.0 - least)
        } else {
            ("", percent.abs())
        };
        format!("{bound}{}%", self.decimal(shown, decimals))
    }

    /// A difference of chances, in signed points out of a hundred.
    pub fn points(self, difference: f64) -> String {
        let points = (1000.0 * difference).round() / 10.0;
        self.pointed(if points == 0.0 { "0.0".to_owned() } else { format!("{points:+.1}") })
    }

    fn pointed(self, number: String) -> String {
        if self == Self::Es { number.replace('.', ",") } else { number }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_shows_as_certain() {
        let shown = [0.0, 1e-5, 0.5, 0.9999, 1.0].map(|chance| Words::Es.percent(chance, 1));
        assert_eq!(shown, ["0,0%", "<0,1%", "50,0%", ">99,9%", "100,0%"]);
    }
}
