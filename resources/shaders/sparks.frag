// Draws a four-pointed star of the win animation.

VARYING vec4 vColour;
VARYING vec2 vCorner;

void MAIN()
{
    vec2 roots = sqrt(abs(vCorner));
    FRAGCOLOR = vColour * clamp(5.0 * (1.0 - roots.x - roots.y), 0.0, 1.0);
}
