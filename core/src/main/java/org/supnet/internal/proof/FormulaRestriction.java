package org.supnet.internal.proof;

import org.supnet.function.Formula;
import org.supnet.internal.elementary.Elementary;
import org.supnet.internal.expression.Enclosures;
import org.supnet.internal.expression.Expression;
import org.supnet.internal.expression.Node;
import org.supnet.internal.expression.Op;
import org.supnet.internal.taylor.Cell;
import org.supnet.internal.taylor.TaylorModel;

/**
 * A formula, which is the same on every region.
 *
 * @param nodes the number of its operations
 * @param curves how many of them are more than a sum or a product
 */
record FormulaRestriction(Enclosures enclosures, int nodes, int curves, boolean jumps) implements Restriction {
    static FormulaRestriction of(Formula formula) {
        Expression expression = Expression.parse(formula.toString(), formula.variables());
        int curves = 0;
        boolean jumps = false;
        for (int i = 0; i < expression.size(); i++) {
            Node node = expression.node(i);
            curves += isCurve(node.op()) ? 1 : 0;
            jumps |= isJump(node);
        }
        return new FormulaRestriction(Enclosures.of(expression), expression.size(), curves, jumps);
    }

    @Override
    public TaylorModel model(Cell cell) {
        return enclosures.model(cell);
    }

    @Override
    public long work(Terms terms) {
        return nodes * terms.sumWork() + curves * terms.curveWork();
    }

    private static boolean isCurve(Op op) {
        return switch (op) {
            case CONSTANT, VARIABLE, ADD, SUBTRACT, MULTIPLY, NEGATE -> false;
            default -> true;
        };
    }

    private static boolean isJump(Node node) {
        return node.op() == Op.IF_LESS
                || (node.op() == Op.FUNCTION
                        && (node.function() == Elementary.STEP || node.function() == Elementary.SIGN));
    }
}
