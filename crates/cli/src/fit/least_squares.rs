//! Ridge regression, from equations added one at a time.

/// The normal equations. Only the lower triangle of the matrix is kept.
pub(super) struct LeastSquares {
    matrix: Vec<Vec<f64>>,
    right: Vec<f64>,
}

impl LeastSquares {
    pub fn new(unknowns: usize) -> Self {
        Self {
            matrix: (1..=unknowns).map(|length| vec![0.0; length]).collect(),
            right: vec![0.0; unknowns],
        }
    }

    /// Asks that `row` times the unknowns be `goal`.
    pub fn add(&mut self, row: &[f64], goal: f64) {
        let used: Vec<_> = row
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, value)| value != 0.0)
            .collect();
        for (count, &(i, value)) in used.iter().enumerate() {
            let sums = &mut self.matrix[i];
            used[..=count]
                .iter()
                .for_each(|&(j, other)| sums[j] += value * other);
            self.right[i] += value * goal;
        }
    }

    /// Makes all equations so far count for less.
    pub fn fade(&mut self, factor: f64) {
        self.matrix
            .iter_mut()
            .flatten()
            .chain(&mut self.right)
            .for_each(|sum| *sum *= factor);
    }

    /// The best fit, with each unknown drawn towards zero by its positive `ridge`.
    pub fn solve(&self, ridge: impl Fn(usize) -> f64) -> Vec<f64> {
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let used: Vec<_> = (0..self.right.len())
            .filter(|&i| self.matrix[i][i] > 0.0)
            .collect();
        // Cholesky: the matrix is `lower` times its transpose. Solve with one, then the other.
        let mut lower: Vec<Vec<f64>> = Vec::new();
        let mut values = Vec::new();
        for &i in &used {
            let mut row = Vec::new();
            for (earlier, &j) in lower.iter().zip(&used) {
                row.push((self.matrix[i][j] - dot(&row, earlier)) / earlier[row.len()]);
            }
            let diagonal = (self.matrix[i][i] + ridge(i) - dot(&row, &row)).sqrt();
            values.push((self.right[i] - dot(&row, &values)) / diagonal);
            row.push(diagonal);
            lower.push(row);
        }
        let mut solution = vec![0.0; self.right.len()];
        for (k, row) in lower.iter().enumerate().rev() {
            let value = values[k] / row[k];
            values
                .iter_mut()
                .zip(row)
                .for_each(|(earlier, factor)| *earlier -= factor * value);
            solution[used[k]] = value;
        }
        solution
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recovers_known_weights_and_leaves_unused_ones_at_zero() {
        let truth = [3.0, 0.0, -2.0, 0.5];
        let mut rng = fastrand::Rng::with_seed(1);
        let mut problem = LeastSquares::new(4);
        for _ in 0..50 {
            let row = [rng.f64(), 0.0, rng.f64(), 1.0];
            problem.add(
                &row,
                row.iter().zip(truth).map(|(x, weight)| x * weight).sum(),
            );
        }
        for (found, expected) in problem.solve(|_| 1e-9).into_iter().zip(truth) {
            assert!((found - expected).abs() < 1e-6, "{found} for {expected}");
        }
    }
}
