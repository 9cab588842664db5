// Fades a ray towards its sides and its tip. It also fades at the centre, where rays converge.

VARYING vec4 vColour;
VARYING vec2 vRay;

void MAIN()
{
    float sideFalloff = clamp(2.0 - 2.0 * abs(vRay.x) / max(vRay.y, 0.001), 0.0, 1.0);
    float tipFalloff = clamp(1.0 - vRay.y, 0.0, 1.0);
    FRAGCOLOR = vColour * tipFalloff * sideFalloff * min(1.0, 3.0 * vRay.y);
}
