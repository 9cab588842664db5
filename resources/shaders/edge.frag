// Fades the edge glow quadratically from its centre line to its sides.

VARYING vec4 vColour;
VARYING float vSide;

void MAIN()
{
    // Multisampling can extrapolate `vSide` beyond -1 or 1.
    float falloff = max(1.0 - abs(vSide), 0.0);
    FRAGCOLOR = vColour * falloff * falloff;
}
