// Schoolbook product of two polynomials over GF(2), without reduction.
//
// Parameters
//   AWidth     coefficients of a_i; one row each, so make it the shorter operand
//   BWidth     coefficients of b_i
// Ports
//   a_i, b_i   bit i is the coefficient of z^i
//   product_o  a_i * b_i, combinational
module poly_schoolbook #(
  parameter int AWidth = 8,
  parameter int BWidth = 8
) (
  input  logic [AWidth-1:0]        a_i,
  input  logic [BWidth-1:0]        b_i,
  output logic [AWidth+BWidth-2:0] product_o
);

  if (AWidth < 1 || BWidth < 1) begin : gen_illegal
    $fatal(1, "poly_schoolbook: AWidth and BWidth must be at least 1");
  end

  // The sum of three rows has six inputs a bit, which fills a LUT6.
  localparam int GroupRows   = AWidth < 3 ? AWidth : 3;
  localparam int Groups      = (AWidth + GroupRows - 1) / GroupRows;
  localparam int GroupBits   = BWidth + GroupRows - 1;
  localparam int ProductBits = AWidth + BWidth - 1;

  logic [ProductBits-1:0] groups[Groups];

  always_comb begin
    for (int g = 0; g < Groups; g++) begin
      logic [GroupBits-1:0] sum;
      sum = '0;
      for (int row = 0; row < GroupRows && GroupRows * g + row < AWidth; row++) begin
        sum ^= GroupBits'(BWidth'(b_i & BWidth'(signed'(a_i[GroupRows*g+row])))) << row;
      end
      groups[g] = ProductBits'(sum) << GroupRows * g;
    end
  end

  xor_tree #(
    .Width(ProductBits),
    .Terms(Groups)
  ) u_tree (
    .terms_i(groups),
    .sum_o  (product_o)
  );

endmodule
