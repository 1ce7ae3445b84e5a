// Multiplies an integer by a constant, in carry-save form.
//
// Parameters
//   InputBits       bits in value_i
//   Width           the product is taken modulo 2^Width
//   Factor          the constant, not zero
// Ports
//   value_i         the integer
//   sum_o, carry_o  two rows whose sum is value_i * Factor, combinational
module constant_multiplier #(
  parameter int               InputBits = 8,
  parameter int               Width     = 16,
  parameter logic [Width-1:0] Factor    = 16'd19
) (
  input  logic [InputBits-1:0] value_i,
  output logic [Width-1:0]     sum_o,
  output logic [Width-1:0]     carry_o
);

  if (InputBits < 1 || InputBits > Width || Factor == 0) begin : gen_illegal
    $fatal(1, "constant_multiplier: InputBits must be 1 to Width, and Factor not zero");
  end

  // One row for each set bit of the constant, or for each bit of the input if that is fewer.
  localparam int Weight = $countones(Factor);
  localparam int Rows   = Weight < InputBits ? Weight : InputBits;

  function automatic logic [Weight-1:0][31:0] list_set_bits();
    int found = 0;
    list_set_bits = '0;
    for (int i = 0; i < Width; i++) begin
      if (Factor[i]) begin
        list_set_bits[found] = i;
        found += 1;
      end
    end
  endfunction

  logic [Width-1:0] rows[Rows];

  if (Weight < InputBits) begin : gen_by_factor
    localparam logic [Weight-1:0][31:0] SetBit = list_set_bits();
    always_comb for (int i = 0; i < Rows; i++) rows[i] = Width'(value_i) << SetBit[i];
  end else begin : gen_by_input
    always_comb for (int i = 0; i < Rows; i++) rows[i] = Factor << i & Width'(signed'(value_i[i]));
  end

  carry_save_tree #(
    .Width(Width),
    .Rows (Rows)
  ) u_tree (
    .rows_i(rows),
    .sum_o,
    .carry_o
  );

endmodule
