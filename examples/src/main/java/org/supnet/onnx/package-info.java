/** Networks as ONNX models in double precision. */
@NullMarked
package org.supnet.onnx;

import org.jspecify.annotations.NullMarked;
