// Digit-level parallel-in, parallel-out multiplier in a Gaussian normal basis of GF(2^m).
//
// Azarderakhsh and Reyhani-Masoleh, "High-Performance Implementation of Point Multiplication on
// Koblitz Curves", IEEE TCAS-II, 2013. Bit i is the coefficient of beta^(2^i), indices mod m.
// With s_0 = b_1 and s_k = s_(m-k) the sum of the bits of b that Taps lists for k, a step adds
// a_(k+t) * s_k to bit t-k for every k and every t below DigitBits, with b rotated down by t.
// Then a, b and the sum rotate down by DigitBits.
//
// Parameters
//   Width      field degree m, odd
//   BasisType  type T of the basis, even
//   Taps       Taps[k-1], k = 1 to (m-1)/2, lists j-k mod m for each j in row 2k of the basis's
//              multiplication matrix. Taps are added in pairs, so synthesis shares the pairs that
//              rows have in common. A pair of equal taps fills up a short row.
//   DigitBits  bit positions t handled in a cycle, 1 to m; q = ceil(m / DigitBits)
//   Split      partial sums registered before the accumulator, 0 to DigitBits
// Ports
//   start_i    samples a_i and b_i
//   result_o   a_i * b_i, from flip-flops
// Timing
//   Latency q+1, or q+2 with a Split; interval q. The result holds through the cycle after the
//   next start.
module gnb_multiplier #(
  parameter int Width     = 5,
  parameter int BasisType = 2,
  parameter logic [Width/2-1:0][BasisType-1:0][15:0] Taps = {16'd2, 16'd0, 16'd3, 16'd2},
  parameter int DigitBits = 2,
  parameter int Split     = 0
) (
  input  logic             clk_i,
  input  logic             rst_ni,
  input  logic             start_i,
  input  logic [Width-1:0] a_i,
  input  logic [Width-1:0] b_i,
  output logic [Width-1:0] result_o
);

  if (Width < 3 || Width % 2 == 0 || BasisType < 2 || BasisType % 2 == 1) begin : gen_illegal_basis
    $fatal(1, "gnb_multiplier: Width must be odd and at least 3, and BasisType even");
  end
  if (DigitBits < 1 || DigitBits > Width || Split < 0 || Split > DigitBits) begin : gen_illegal
    $fatal(1, "gnb_multiplier: DigitBits must be 1 to Width, and Split 0 to DigitBits");
  end

  typedef logic [Width-1:0] element_t;
  typedef logic [DigitBits-1:0] slice_t;

  localparam int Digits   = (Width + DigitBits - 1) / DigitBits;
  localparam int LastBits = Width - (Digits - 1) * DigitBits;
  localparam int Parts    = Split > 0 ? Split : 1;

  // Three products have six inputs, which fills a LUT6. Groups that lie Layers apart do not
  // overlap, so they share one word of the adder tree.
  localparam int GroupRows = DigitBits / Parts < 3 ? DigitBits / Parts : 3;
  localparam int GroupBits = DigitBits + GroupRows - 1;
  localparam int Groups    = (Width + GroupRows - 1) / GroupRows;
  localparam int Layers    = (GroupBits + GroupRows - 1) / GroupRows;

  logic busy, first, last;
  element_t a_q, b_q;

  // A slice of a ring is a rotation.
  logic [2*Width-1:0] a_ring, b_ring;
  assign a_ring = {a_q, a_q};
  assign b_ring = {b_q, b_q};

  step_counter #(
    .Steps(Digits)
  ) u_steps (
    .clk_i,
    .rst_ni,
    .start_i,
    .busy_o (busy),
    .first_o(first),
    .last_o (last)
  );

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      a_q <= a_i;
      b_q <= b_i;
    end else if (busy) begin
      a_q <= a_ring[DigitBits+:Width];
      b_q <= b_ring[DigitBits+:Width];
    end
  end

  // Bit t of a slice belongs to position t, so one slice serves all the positions of a step.
  slice_t wanted;
  slice_t s[Width/2+1];

  assign wanted = last ? slice_t'({LastBits{1'b1}}) : '1;

  always_comb begin
    s[0] = b_ring[1+:DigitBits] & wanted;
    for (int k = 1; k <= Width / 2; k++) begin
      slice_t sum;
      sum = '0;
      for (int j = 0; j < BasisType; j += 2) begin
        sum ^= b_ring[int'(Taps[k-1][j])+:DigitBits] ^ b_ring[int'(Taps[k-1][j+1])+:DigitBits];
      end
      s[k] = sum & wanted;
    end
  end

  // Row r holds the products for k = -r, which land on bits r and up.
  logic [2*Width+GroupRows-1:0] unwrapped[Layers];
  element_t layers[Layers];

  always_comb begin
    for (int i = 0; i < Layers; i++) unwrapped[i] = '0;
    for (int g = 0; g < Groups; g++) begin
      logic [GroupBits-1:0] sum;
      sum = '0;
      for (int r = GroupRows * g; r < GroupRows * (g + 1) && r < Width; r++) begin
        slice_t products;
        products = a_ring[Width-r+:DigitBits] & s[r <= Width / 2 ? r : Width - r];
        sum ^= GroupBits'(products) << r - GroupRows * g;
      end
      unwrapped[g%Layers][GroupRows*g+:GroupBits] = sum;
    end
    for (int i = 0; i < Layers; i++) layers[i] = unwrapped[i][0+:Width] ^ unwrapped[i][Width+:Width];
  end

  logic accumulate, restart;
  element_t terms[Parts+1];
  element_t sum, sum_q;

  for (genvar p = 0; p < Parts; p++) begin : gen_part
    localparam int From  = p * Layers / Parts;
    localparam int Count = (p + 1) * Layers / Parts - From;

    element_t own[Count];
    element_t partial;

    always_comb for (int i = 0; i < Count; i++) own[i] = layers[From+i];

    xor_tree #(
      .Width(Width),
      .Terms(Count)
    ) u_tree (
      .terms_i(own),
      .sum_o  (partial)
    );

    delay_line #(
      .Width(Width),
      .Depth(Split > 0 ? 1 : 0)
    ) u_cut (
      .clk_i,
      .enable_i(1'b1),
      .data_i  (partial),
      .data_o  (terms[p])
    );
  end

  delay_line #(
    .Width(2),
    .Depth(Split > 0 ? 1 : 0)
  ) u_control_cut (
    .clk_i,
    .enable_i(1'b1),
    .data_i  ({busy, first}),
    .data_o  ({accumulate, restart})
  );

  assign terms[Parts] = Digits == 1 || restart ? '0 : sum_q;

  xor_tree #(
    .Width(Width),
    .Terms(Parts + 1)
  ) u_sum (
    .terms_i(terms),
    .sum_o  (sum)
  );

  always_ff @(posedge clk_i) if (accumulate) sum_q <= element_t'({sum, sum} >> DigitBits);

  // The steps rotated the sum down by q * DigitBits in all, which is a little more than a turn.
  assign result_o = element_t'({sum_q, sum_q} >> Width - (DigitBits - LastBits));

endmodule
