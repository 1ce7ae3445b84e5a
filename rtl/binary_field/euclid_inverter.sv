// Constant-time extended-Euclid inverter in GF(2^m), polynomial basis.
//
// Bernstein and Yang, "Fast constant-time gcd computation and modular inversion", TCHES 2019:
// 2m-1 division steps. The polynomials are kept aligned at the top, so a step looks at one bit
// and at the sign of a small counter, and nothing needs reducing.
//
// Parameters
//   Width     field degree m
//   Modulus   the field polynomial; bit i is the coefficient of z^i
// Ports
//   start_i   samples a_i
//   result_o  1 / a_i, or 0 for 0; from flip-flops
// Timing
//   Latency and interval 2m for every input. The result holds through the next start's cycle.
module euclid_inverter #(
  parameter int             Width   = 5,
  parameter logic [Width:0] Modulus = 6'h25
) (
  input  logic             clk_i,
  input  logic             rst_ni,
  input  logic             start_i,
  input  logic [Width-1:0] a_i,
  output logic [Width-1:0] result_o
);

  if (Width < 2 || !Modulus[Width] || !Modulus[0]) begin : gen_illegal
    $fatal(1, "euclid_inverter: Width must be at least 2, and Modulus needs bits Width and 0");
  end

  localparam int Steps    = 2 * Width - 1;
  localparam int LeadBits = $clog2(Steps + 1) + 1;

  logic busy, unused_first, unused_last;

  step_counter #(
    .Steps(Steps)
  ) u_steps (
    .clk_i,
    .rst_ni,
    .start_i,
    .busy_o (busy),
    .first_o(unused_first),
    .last_o (unused_last)
  );

  // f and g are the remainders, f without its leading 1; v and r are their cofactors.
  logic [Width-1:0] f_q, v_q, r_q, v_shifted;
  logic [Width:0] g_q;
  // The paper's delta - 1, so that delta > 0 is a clear sign bit.
  logic [LeadBits-1:0] lead_q;
  logic eliminate, swap;

  assign eliminate = g_q[Width];
  assign swap      = eliminate && !lead_q[LeadBits-1];
  assign v_shifted = v_q >> 1;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      f_q    <= Modulus[Width-1:0];
      g_q    <= {a_i, 1'b0};
      v_q    <= '0;
      r_q    <= {1'b1, (Width - 1)'(0)};
      lead_q <= '0;
    end else if (busy) begin
      if (swap) f_q <= g_q[Width-1:0];
      g_q    <= {g_q[Width-1:0] ^ f_q & Width'(signed'(eliminate)), 1'b0};
      v_q    <= swap ? r_q : v_shifted;
      r_q    <= r_q ^ v_shifted & Width'(signed'(eliminate));
      lead_q <= swap ? ~lead_q : lead_q + 1'b1;
    end
  end

  assign result_o = v_q;

endmodule
