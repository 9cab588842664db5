// The overlay pass: the seams, the cracks of a loss, a cell's highlight, and the boundaries of
// `markedRange`.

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
    vec4 colour =
        vec4(seamColour, 1.0) * clamp(1.0 - min(vSeamDistance.x, vSeamDistance.y), 0.0, 1.0);
    vec2 crackDistances = min(vCrackDistance.xy, vCrackDistance.zw);
    float heat = clamp(1.0 - min(crackDistances.x, crackDistances.y), 0.0, 1.0);
    colour = mix(colour, vec4(mix(lossColour, emberColour, heat * heat * heat), 1.0), heat * heat);
    vec4 overlay = texture(highlightSprites, vOverlay.xy, -0.5) * vOverlay.z;
    colour = colour * (1.0 - overlay.a) + overlay;
    FRAGCOLOR = mix(colour, vec4(markerColour, 1.0), clamp(2.0 - abs(vRangeDistance), 0.0, 1.0));
}
