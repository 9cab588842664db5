// Transforms the thumbnail's mesh and computes its lighting.

VARYING vec3 vSurface;    // xy: surface column and row; z: brightness

void MAIN()
{
    vec3 normal = normalize(mat3(VIEW_MATRIX * MODEL_MATRIX) * NORMAL);
    vSurface = vec3(UV0, 0.8 + 0.7 * abs(dot(normal, normalize(vec3(-0.42, 0.5, 0.76)))));
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
