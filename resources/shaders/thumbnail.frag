// Maps the overview image onto the surface, and frames the region within `visibleRadius`.

VARYING vec3 vSurface;

void MAIN()
{
    vec2 pixelSize = fwidth(vSurface.xy);
    vec2 lapPosition = (vSurface.xy + boardOffset) / boardSize;
    vec2 uv = fract(lapPosition);
    if (mirrorsRows && fract(lapPosition.x / 2.0) >= 0.5)
        uv.y = 1.0 - uv.y;
    vec3 colour = textureLod(overviewImage, uv, 0.0).rgb * vSurface.z;

    vec2 frontDistance = abs(vSurface.xy - vec2(0.0, frontRow));
    if (!wrapsRows)
        colour =
            mix(colour, edgeColour, step(0.5 * boardSize.y - 1.2 * pixelSize.y, frontDistance.y));
    vec2 seamDistance = min(uv, 1.0 - uv) * boardSize / pixelSize;
    colour = mix(colour, seamColour,
        step(wrapsRows ? min(seamDistance.x, seamDistance.y) : seamDistance.x, 0.9));
    vec2 frameDistances = (frontDistance - visibleRadius) / pixelSize;
    float frameDistance = max(frameDistances.x, frameDistances.y);
    colour =
        mix(colour, markerColour, frameDistance > 0.0 ? 0.0 : frameDistance > -1.6 ? 1.0 : 0.22);
    FRAGCOLOR = vec4(colour, 1.0);
}
