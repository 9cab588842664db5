// The stars of the win animation. Each is a camera-facing quad that rises slowly and fades once.

VARYING vec4 vColour;
VARYING vec2 vCorner;

void MAIN()
{
    float jitter = fract(UV0.y * 917.0);
    // A star starts after the wave in strip.vert has reached its origin, and ends by 0.99.
    float startTime = 0.06 + 0.45 * UV0.y + 0.15 * fract(UV0.y * 311.0);
    float age = clamp((winProgress - startTime) / min(0.5, 0.99 - startTime), 0.0, 1.0);
    float intensity = 4.0 * age * (1.0 - age);
    vec3 point = (VIEW_MATRIX * MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    point.y += 0.12 * boundingRadius * age;
    // Move the star towards the camera along its ray, so that the surface does not clip it.
    point *= 0.96;

    vCorner = 2.0 * vec2(2.0 * fract(UV0.x / 2.0), floor(UV0.x / 2.0)) - 1.0;
    point.xy += vCorner * halfWidth * (0.35 + jitter * jitter) * intensity * -point.z;
    vColour = vec4(mix(winColour, vec3(1.0), 0.5 + 0.5 * jitter), 1.0) * intensity;
    POSITION = PROJECTION_MATRIX * vec4(point, 1.0);
}
