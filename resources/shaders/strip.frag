// Draws a cell's tile. A software renderer runs every branch for every pixel, so features that
// few cells have are in overlay.frag.

// Every varying of strip.vert, including unused ones, because Direct3D matches them by order.
VARYING vec4 vTile;
VARYING vec4 vCell;
VARYING vec4 vBackground;
VARYING vec4 vAdditive;
VARYING vec3 vSpriteLift;
VARYING vec4 vCrackDistance;
VARYING vec3 vOverlay;
VARYING vec2 vSeamDistance;
VARYING float vRangeDistance;

void MAIN()
{
    // The negative mipmap bias keeps small digits sharp.
    vec4 tile = texture(tileSprites, vTile.xy, -0.5);
    vec4 centreDistance = abs(vCell);
    tile *= step(max(centreDistance.z, centreDistance.w), 0.51);
    // Replace pins that are too small to resolve with their mean colour.
    tile =
        mix(tile, pinColour, vTile.w * clamp((centreDistance.x - 0.385) * vTile.z + 0.5, 0.0, 1.0));
    float gridLine =
        clamp((max(centreDistance.x, centreDistance.y) - 0.492) * vTile.z + 0.6, 0.0, 1.0);
    vec3 background = mix(vBackground.rgb, rimColour, gridLineOpacity * gridLine * vBackground.a);
    vec3 colour =
        vAdditive.rgb + vAdditive.a * tile.rgb + background * (1.0 - tile.a * vBackground.a);
    colour += vSpriteLift * tile.a;
    // Desaturate the cells outside `markedRange`, preserving their luminance.
    colour =
        mix(colour, vec3(dot(colour, vec3(0.25, 0.65, 0.1))), vRangeDistance > 0.0 ? 0.75 : 0.0);
    FRAGCOLOR = vec4(colour, 1.0);
}
