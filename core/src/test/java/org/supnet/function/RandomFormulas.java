package org.supnet.function;

import java.util.List;
import java.util.Random;

/** Well-formed formulas in x and y, and ways to spoil them. */
final class RandomFormulas {
    static final List<String> FUNCTIONS = List.of(
            ("sin cos tan asin acos atan sinh cosh tanh sech exp expm1 ln log log1p log2 log10 sqrt cbrt abs erf erfc"
                            + " normcdf sigmoid softplus relu step sign")
                    .split(" "));

    private static final List<String> LEAVES =
            List.of("x", "y", "x", "y", "pi", "e", "0", "1", "2", "0.1", "1/3", "7e-3");

    private static final List<String> PIECES = List.of(
            ("( ) [ ] { } | || , ; = + - * / ^ ** . .. < <= == != e E e- 1e308 1e-323 9999999999999999999 0 2 x y z X x1"
                            + " x_ x64 xy a a= f(x)= sin sin^ if if( min( pow np. Math. π √ ² ⁻ ₁ − · é 𝑥 \ud835 \0 \n \\ % ' \"")
                    .split(" "));

    private final Random random;

    RandomFormulas(long seed) {
        this.random = new Random(seed);
    }

    String formula(int depth) {
        if (depth == 0) {
            return pick(LEAVES);
        }
        String a = formula(depth - 1);
        String b = formula(random.nextInt(depth));
        return switch (random.nextInt(10)) {
            case 0, 1, 2 -> pick(FUNCTIONS) + "(" + a + ")";
            case 3, 4 -> a + pick(List.of("+", " - ", "*", "/")) + b;
            case 5, 6 -> "(" + a + ")" + pick(List.of("+", "-", "*", "/", "^")) + "(" + b + ")";
            case 7 -> "-(" + a + ")^" + (random.nextInt(8) - 3);
            case 8 -> pick(List.of("min(", "max(")) + a + ", " + b + ")";
            default ->
                "if(" + b + pick(List.of("<", "<=", ">", ">=")) + formula(0) + ", " + a + ", " + formula(0) + ")";
        };
    }

    /** Returns a formula with a few random edits, or now and then a heap of pieces. */
    String mutated() {
        boolean heap = random.nextInt(4) == 0;
        StringBuilder text = new StringBuilder(heap ? "" : formula(random.nextInt(5)));
        for (int edits = random.nextInt(heap ? 12 : 4); edits > 0; edits--) {
            int from = random.nextInt(text.length() + 1);
            int to = Math.min(text.length(), from + random.nextInt(4));
            switch (heap ? 0 : random.nextInt(6)) {
                case 0, 1 -> text.insert(from, pick(PIECES));
                case 2 -> text.replace(from, to, pick(PIECES));
                case 3 -> text.replace(from, to, random.nextBoolean() ? "" : " ");
                case 4 -> text.insert(from, (char) random.nextInt(random.nextBoolean() ? 128 : 65_536));
                default -> text.insert(from, text.substring(from, to).repeat(random.nextInt(50) == 0 ? 300 : 1));
            }
        }
        return text.toString();
    }

    double[] point() {
        return new double[] {random.nextDouble(-2, 2), random.nextDouble(-2, 2)};
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
