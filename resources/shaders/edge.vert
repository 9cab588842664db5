// The surface's edge: a lit rail if `halfWidth` is 0, and otherwise a camera-facing glow.

VARYING vec4 vColour;
VARYING float vSide;    // from -1 to 1 across the glow

void MAIN()
{
    mat4 modelView = VIEW_MATRIX * MODEL_MATRIX;
    vec3 point = (modelView * vec4(VERTEX, 1.0)).xyz;
    vec3 direction = normalize(mat3(modelView) * NORMAL);
    // One colour cycle spans the whole edge, which shows that a Möbius strip has only one edge.
    vec3 colour = mix(accentColour, secondaryColour, 0.5 + 0.5 * sin(UV0.x * 6.28318));
    // On each lap of the edge, the win animation has the same timing as in strip.vert.
    float fraction = abs(2.0 * fract(UV0.x * edgeLapCount) - 1.0);
    float winPhase = clamp((winProgress - 0.5 * fraction) / 0.25, 0.0, 1.0);
    float pulse = 4.0 * winPhase * (1.0 - winPhase);
    colour = mix(colour, mix(winColour, vec3(1.0), 0.5), smoothstep(0.0, 0.3, winPhase));
    if (halfWidth > 0.0) {
        float width = halfWidth * (1.0 + 2.0 * pulse);
        point += normalize(cross(direction, point)) * UV0.y * width * -point.z;
        vColour = vec4(colour, 1.0) * (0.4 + 0.4 * pulse);
        vSide = UV0.y;
    } else {
        float diffuse = 0.5 + 0.5 * dot(direction, normalize(vec3(-0.42, 0.5, 0.76)));
        vColour = vec4(colour * (0.4 + 0.65 * diffuse + 0.4 * pulse)
            + 0.25 * pow(abs(diffuse), 12.0), 1.0);
        vSide = 0.0;
    }
    POSITION = PROJECTION_MATRIX * vec4(point, 1.0);
}
