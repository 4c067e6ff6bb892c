package io.barcast.forecast.prior;

import java.util.function.IntToDoubleFunction;

/** Least squares with a small penalty, for many right-hand sides over the same few columns. */
final class RidgeSolver {
    private final double[][] rows;
    /** The lower Cholesky factor of the penalized normal equations. */
    private final double[][] factor;

    RidgeSolver(double[][] rows, int columns, double penalty) {
        this.rows = rows;
        factor = new double[columns][columns];
        for (double[] row : rows) {
            for (int i = 0; i < columns; i++) {
                for (int j = 0; j <= i; j++) {
                    factor[i][j] += row[i] * row[j];
                }
            }
        }
        for (int i = 0; i < columns; i++) {
            for (int j = 0; j <= i; j++) {
                double rest = factor[i][j];
                for (int k = 0; k < j; k++) {
                    rest -= factor[i][k] * factor[j][k];
                }
                factor[i][j] = i == j ? Math.sqrt(rest + penalty) : rest / factor[j][j];
            }
        }
    }

    /** The weights that best give each row's value. */
    double[] solve(IntToDoubleFunction valueOfRow) {
        double[] weights = new double[factor.length];
        for (int row = 0; row < rows.length; row++) {
            double value = valueOfRow.applyAsDouble(row);
            for (int i = 0; i < weights.length; i++) {
                weights[i] += rows[row][i] * value;
            }
        }
        for (int i = 0; i < weights.length; i++) {
            for (int k = 0; k < i; k++) {
                weights[i] -= factor[i][k] * weights[k];
            }
            weights[i] /= factor[i][i];
        }
        for (int i = weights.length - 1; i >= 0; i--) {
            for (int k = i + 1; k < weights.length; k++) {
                weights[i] -= factor[k][i] * weights[k];
            }
            weights[i] /= factor[i][i];
        }
        return weights;
    }
}
